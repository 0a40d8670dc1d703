// The plain table of grades, and the list of students that any export leaves out.
#include <fmt/format.h>

#include "course/gradebook.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string scaled(std::optional<double> score, const ExportOptions& options) {
  return score ? format_score(*score * options.points.value_or(k_max_score) / k_max_score) : "";
}

Strings row_of(const StudentResult& result, const Strings& groups, const ExportOptions& options) {
  const Grade& grade = result.grade;
  const std::optional<double> score = result.exported_score(options.missing_is_zero);
  const auto unless_zero = [&](double value) { return value == 0 ? "" : scaled(value, options); };
  Strings cells = {inert(result.student.id),
                   inert(result.student.name),
                   inert(result.student.email),
                   std::string(name_of(result.verdict)),
                   grade.excused ? "EX" : scaled(score, options),
                   scaled(k_max_score, options)};
  for (const std::string& name : groups) {
    const auto group = std::ranges::find(result.groups, name, &GroupScore::name);
    const bool has_points = group != result.groups.end() && result.raw_score && score;
    cells.push_back(has_points ? scaled(group->score, options) : "");
  }
  cells.insert(cells.end(), {score ? scaled(result.raw_score, options) : "",
                             !grade.late       ? ""
                             : grade.days_late ? count_of(*grade.days_late, "day")
                                               : "yes",
                             unless_zero(grade.late_penalty), unless_zero(grade.adjustment),
                             inert(grade.reason), inert(join(result.review(), " "))});
  Strings reasons;
  for (const Deduction& deduction : result.deductions)
    reasons.push_back(fmt::format("{} ({})", deduction.reason, scaled(deduction.points, options)));
  cells.insert(cells.end(), {unless_zero(points_deducted(result.deductions)), inert(join(reasons, "; "))});
  return cells;
}

std::string person(const std::string& name, const std::string& id) {
  return visible_line(name.empty() || id.empty() || name == id ? (name.empty() ? id : name)
                                                               : name + " (" + id + ")");
}

void add_list(Strings& notes, const std::string& heading, const Strings& items) {
  if (items.empty()) return;
  notes.push_back(fmt::format("{} ({}):", heading, items.size()));
  for (const std::string& item : items) notes.push_back("  " + item);
}

}  // namespace

std::string plain_grades(const ClassResults& results, const Roster* roster, const ExportOptions& options) {
  Strings header = {"id", "name", "email", "verdict", "score", "max_score"};
  for (const std::string& group : results.groups) header.push_back(inert(group));
  header.insert(header.end(), {"raw_score", "late", "late_penalty", "adjustment", "override", "review",
                               "deductions", "deduction_reasons"});

  std::string csv = csv_line(header);
  for (std::size_t row = 0; roster != nullptr && row < roster->table().rows.size(); ++row) {
    if (!roster->is_person(row)) continue;
    StudentResult result{.grade = {.score = roster->is_in_doubt(row) ? std::nullopt : std::optional(0.0)}};
    if (const auto student = roster->student_at(row)) result = results.students[*student];
    // The roster's ids and names are the ones that the instructor's gradebook knows.
    if (!roster->id_at(row).empty()) result.student.id = roster->id_at(row);
    if (!roster->name_at(row).empty()) result.student.name = roster->name_at(row);
    if (!roster->email_at(row).empty()) result.student.email = roster->email_at(row);
    csv += csv_line(row_of(result, results.groups, options));
  }
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    if (roster == nullptr || !roster->has_row_for(at))
      csv += csv_line(row_of(results.students[at], results.groups, options));
  }
  // Excel needs the mark to read UTF-8; scripts are better off without it when all is ASCII.
  const bool is_ascii = std::ranges::all_of(csv, [](char c) { return (c & 0x80) == 0; });
  return is_ascii ? csv : std::string(k_byte_order_mark) + csv;
}

Strings export_notes(const ClassResults& results, const Roster* roster, const ExportOptions& options) {
  Strings ungraded;
  Strings no_program;
  Strings not_on_roster;
  for (std::size_t at = 0; at < results.students.size(); ++at) {
    const StudentResult& result = results.students[at];
    const std::string who = person(result.student.name, result.student.id);
    if (roster != nullptr && !roster->has_row_for(at)) not_on_roster.push_back(who);
    if (result.grade.excused) continue;
    if (!result.grade.score) {
      ungraded.push_back(result.review().empty() ? who : who + ": " + visible_line(result.review()[0]));
    } else if (!result.exported_score(false)) {
      no_program.push_back(who);
    }
  }
  Strings absent;
  Strings in_doubt;
  Strings by_name;
  for (std::size_t row = 0; roster != nullptr && row < roster->table().rows.size(); ++row) {
    if (!roster->is_person(row)) continue;
    const std::string who = person(roster->name_at(row), roster->id_at(row));
    if (const auto student = roster->student_at(row); !student) {
      (roster->is_in_doubt(row) ? in_doubt : absent).push_back(who);
    } else if (has(roster->matched_by_name(), *student)) {
      by_name.push_back(results.students[*student].student.id + " is " + who);
    }
  }
  const std::string outcome =
      options.missing_is_zero ? "given zero" : "given no grade without --missing zero";
  Strings notes;
  add_list(notes, "Matched by name alone", by_name);
  add_list(notes, "On the roster with no submission, " + outcome, absent);
  add_list(notes, "Handed in no program, " + outcome, no_program);
  add_list(notes, "On the roster with an unclear match, given no grade", in_doubt);
  add_list(notes, "Graded but not matched to the roster", not_on_roster);
  add_list(notes, "Need a look before they can have a grade", ungraded);
  return notes;
}

}  // namespace fourcheck
