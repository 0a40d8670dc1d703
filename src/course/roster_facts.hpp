#pragma once

#include "course/output_folder.hpp"
#include "course/roster.hpp"

// What a roster knows of students that their download does not: full names, sections and, in Moodle's
// worksheet, who was late. The folder remembers it, so that every command gives the same grades.
namespace fourcheck {

/// Stores what `roster` says of the students it was matched with, over what earlier rosters said.
void remember_roster(const OutputFolder& folder, const Roster& roster, const ClassResults& results);

/// For a merge: `to` learns what `from` remembers of these students.
void copy_remembered_facts(const OutputFolder& from, const OutputFolder& to,
                           const std::set<std::string>& ids);

/// A warning, if the worksheet shows that some students handed in again after their files were downloaded.
Strings outdated_downloads(const Roster& roster, const ClassResults& results);

/// Gives the students what the folder remembers. Lateness holds only for the files that it was read for.
void add_remembered_facts(const OutputFolder& folder, ClassResults& results);

/// Gives the students what `roster` says of them. Warns if that is other lateness than they had, since the
/// folder's pages then show other grades.
Strings add_roster_facts(const Roster& roster, ClassResults& results);

}  // namespace fourcheck
