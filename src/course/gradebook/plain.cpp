// The plain table of grades.
#include <fmt/format.h>

#include "course/gradebook/notes.hpp"
#include "report/comments.hpp"
#include "util/charset.hpp"

namespace fourcheck {
namespace {

std::string scaled(std::optional<double> score, const ExportOptions& options) {
  return score ? format_score(*score * options.points.value_or(k_max_score) / k_max_score) : "";
}

std::string comments_cell(const Grade& grade) {
  Strings lines;
  for (const Comment& comment : grade.comments) {
    const std::string place = place_of(comment);
    lines.push_back(place.empty() ? comment.text : place + ": " + comment.text);
  }
  return inert(join(lines, "\n"));
}

Strings row_of(const StudentResult& result, const ClassResults& results, const ExportOptions& options) {
  const Grade& grade = result.grade;
  const std::optional<double> score = result.exported_score(options.missing_is_zero);
  const bool shows_tests = score || grade.awaits_hand_points;
  const auto unless_zero = [&](double value) { return value == 0 ? "" : scaled(value, options); };
  Strings cells = {inert(result.student.id),
                   inert(result.student.name),
                   inert(result.student.email),
                   std::string(name_of(result.verdict)),
                   grade.excused ? "EX" : scaled(score, options),
                   scaled(k_max_score, options)};
  for (const std::string& name : results.groups) {
    const auto group = std::ranges::find(result.groups, name, &GroupScore::name);
    const bool has_points = group != result.groups.end() && result.raw_score && shows_tests;
    cells.push_back(has_points ? scaled(group->score, options) : "");
  }
  cells.insert(cells.end(), {shows_tests ? scaled(result.raw_score, options) : "",
                             !grade.late       ? ""
                             : grade.days_late ? count_of(*grade.days_late, "day")
                                               : "yes",
                             unless_zero(grade.late_penalty), unless_zero(grade.adjustment),
                             inert(grade.reason), inert(join(result.review(), " "))});
  Strings reasons;
  for (const Deduction& deduction : result.deductions)
    reasons.push_back(fmt::format("{} ({})", deduction.reason, scaled(deduction.points, options)));
  cells.insert(cells.end(), {unless_zero(points_deducted(result.deductions)), inert(join(reasons, "; "))});
  for (const HandItem& item : results.hand_graded) {
    const auto given = std::ranges::find(grade.by_hand, item.name, &HandScore::name);
    cells.push_back(given != grade.by_hand.end() ? scaled(given->score, options) : "");
  }
  cells.push_back(comments_cell(grade));
  return cells;
}

}  // namespace

std::string plain_grades(const ClassResults& results, const Roster* roster, const ExportOptions& options) {
  Strings header = {"id", "name", "email", "verdict", "score", "max_score"};
  for (const std::string& group : results.groups) header.push_back(inert(group));
  header.insert(header.end(), {"raw_score", "late", "late_penalty", "adjustment", "override", "review",
                               "deductions", "deduction_reasons"});
  for (const HandItem& item : results.hand_graded) header.push_back(inert(item.name + "_points"));
  header.emplace_back("comments");

  std::string csv = csv_line(header);
  for (std::size_t row = 0; roster != nullptr && row < roster->table().rows.size(); ++row) {
    if (!roster->is_person(row)) continue;
    StudentResult result{.grade = {.score = 0.0}};
    if (const auto student = roster->student_at(row)) result = results.students[*student];
    if (roster->is_in_doubt(row) && handed_in_no_program(result)) result.grade.score.reset();
    // The roster's ids and names are the ones that the instructor's gradebook knows.
    if (!roster->id_at(row).empty()) result.student.id = roster->id_at(row);
    if (!roster->name_at(row).empty()) result.student.name = roster->name_at(row);
    if (!roster->email_at(row).empty()) result.student.email = roster->email_at(row);
    csv += csv_line(row_of(result, results, options));
  }
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    if (roster == nullptr || !roster->has_row_for(at))
      csv += csv_line(row_of(results.students[at], results, options));
  }
  // Excel needs the mark to read UTF-8; scripts are better off without it when all is ASCII.
  const bool is_ascii = std::ranges::all_of(csv, [](char c) { return (c & 0x80) == 0; });
  return is_ascii ? csv : std::string(k_byte_order_mark) + csv;
}

Export export_plain(const ClassResults& results, const Roster* roster, const ExportOptions& options) {
  NoteLists lists;
  const std::vector<GradeCell> cells =
      roster != nullptr ? decide_cells(results, *roster, nullptr, options) : std::vector<GradeCell>{};
  if (roster != nullptr) note_matches(lists, results, *roster, cells);
  std::vector<bool> is_written = students_graded_by(cells, results);
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    if (roster != nullptr && roster->has_row_for(at)) continue;
    const StudentResult& result = results.students[at];
    is_written[at] = result.grade.excused || result.exported_score(options.missing_is_zero);
    if (handed_in_no_program(result)) lists.add(absence_heading(true, options), person_label(result));
  }
  note_skipped(lists, results);
  note_concerns(lists, results, is_written, "grade");
  return {plain_grades(results, roster, options), lists.lines()};
}

}  // namespace fourcheck
