#pragma once

#include "course/output_folder.hpp"
#include "course/roster.hpp"

// What a roster knows of students that their download does not: full names, sections and, in Moodle's
// worksheet, who was late. The folder remembers it, so that every command gives the same grades.
namespace fourcheck {

/// Gives the students what `roster` says of them.
void add_roster_facts(const Roster& roster, ClassResults& results);

}  // namespace fourcheck
