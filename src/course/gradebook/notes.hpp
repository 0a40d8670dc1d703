#pragma once

#include "course/gradebook/cells.hpp"

// What `export` tells the instructor.
namespace fourcheck {

/// "Okafor, Mina (4412)", safe to print.
std::string person_label(const std::string& name, const std::string& id);
std::string person_label(const StudentResult& result);

/// Lists of people, in the order in which their headings first came.
class NoteLists {
 public:
  void add(const std::string& heading, const std::string& who, const std::string& detail = {});
  Strings lines() const;

 private:
  std::vector<std::pair<std::string, Strings>> lists_;
};

/// Who is on one side only, or was matched by name alone, and the cells that have a heading.
void note_matches(NoteLists& lists, const ClassResults& results, const Roster& roster,
                  const std::vector<GradeCell>& cells);

/// The entries that were never graded, and may be someone's work.
void note_skipped(NoteLists& lists, const ClassResults& results);

/// Everyone with an open concern, and everyone whose hand-graded items are empty. `is_written` says for
/// each student whether the export holds their `thing`, such as "grade".
void note_concerns(NoteLists& lists, const ClassResults& results, const std::vector<bool>& is_written,
                   const std::string& thing);

/// For each student, whether the gradebook will hold their grade.
std::vector<bool> students_graded_by(const std::vector<GradeCell>& cells, const ClassResults& results);

/// What the upload will change.
Strings upload_summary(const std::vector<GradeCell>& cells, const Table& table, const Book& book);

}  // namespace fourcheck
