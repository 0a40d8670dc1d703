#pragma once

#include "course/gradebook/book.hpp"

namespace fourcheck {

/// What becomes of one person's grade.
struct GradeCell {
  enum class Fate { added, replaced, excused, zeroed, unchanged, left_alone };

  std::size_t row = 0;
  std::optional<std::size_t> student{};
  std::string who{};
  std::string before{};
  std::string after{};
  Fate fate = Fate::left_alone;
  /// The list that the instructor should find them in, if any, and what to say of them there.
  std::string heading{};
  std::string detail{};

  bool is_written() const { return fate != Fate::unchanged && fate != Fate::left_alone; }
};

/// A cell for each person on the roster. A plain table has no `book`: nothing is entered in it yet.
std::vector<GradeCell> decide_cells(const ClassResults& results, const Roster& roster, const Book* book,
                                    const ExportOptions& options);

/// Whether their only claim to a grade is the zero for handing in no program.
bool handed_in_no_program(const StudentResult& result);

/// The heading for those who did, or for those on a roster who handed in nothing.
std::string absence_heading(bool has_entry, const ExportOptions& options);

}  // namespace fourcheck
