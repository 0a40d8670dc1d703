#pragma once

#include "course/output_folder.hpp"
#include "course/roster.hpp"

// What a roster knows of students that their download does not: full names, sections and, in Moodle's
// worksheet, who was late. The folder remembers it, so that every command gives the same grades.
namespace fourcheck {

/// Any LMS's gradebook, or a list of students. Throws InputError.
Table read_roster(const fs::path& file);

/// Throws InputError if `roster` has a row for none of the students whom it was matched with.
void require_a_match(const Roster& roster, const std::vector<StudentResult>& students);

/// Warns if a worksheet seems older than the stored files.
Strings worksheet_warnings(const OutputFolder& folder, const Roster& roster, const ClassResults& results);

/// Stores what `table` says of the folder's students, over what earlier rosters said, and prints those
/// warnings.
void remember_roster(const OutputFolder& folder, const Table& table);

/// For a merge: `to` learns what `from` remembers of these students.
void copy_remembered_facts(const OutputFolder& from, const OutputFolder& to,
                           const std::set<std::string>& ids);

/// Gives the students what the folder remembers. Lateness holds only for the files that it was read for.
void add_remembered_facts(const OutputFolder& folder, ClassResults& results);

/// Gives the students what `roster` says of them. Warns if that is other lateness than they had, since the
/// folder's pages then show other grades.
Strings add_roster_facts(const Roster& roster, ClassResults& results);

}  // namespace fourcheck
