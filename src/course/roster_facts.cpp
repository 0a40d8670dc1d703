#include "course/roster_facts.hpp"

namespace fourcheck {

void add_roster_facts(const Roster& roster, ClassResults& results) {
  const auto status = roster.table().column({"Status"});
  if (!status || !roster.table().column({"Identifier"})) return;
  for (std::size_t row = 0; row < roster.table().rows.size(); ++row) {
    const auto student = roster.student_at(row);
    if (student && has(identifiers_in(lower(roster.table().rows[row].cells[*status])), "late"))
      results.students[*student].student.marked_late = true;
  }
}

}  // namespace fourcheck
