#include "course/gradebook.hpp"

#include <fmt/format.h>

#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// The LMSs match these labels letter for letter.
void restore_labels(Table& table, const Strings& labels) {
  for (const std::string& label : labels) {
    if (const auto column = table.column({label})) table.header.cells[*column] = label;
  }
}

const Row* points_possible_row(const Table& table) {
  for (const Row& row : table.rows) {
    if (contains(label_key(row.cells[0]), "pointspossible")) return &row;
  }
  return nullptr;
}

/// "Connect Four" from "Connect Four (7001)"; empty for a label without an id.
std::string assignment_title(const std::string& label) {
  const std::string text = cell_text(label);
  const std::size_t open = text.rfind('(');
  const bool has_id = open != std::string::npos && text.ends_with(')') &&
                      is_number(text.substr(open + 1, text.size() - open - 2));
  return has_id ? std::string(trim(text.substr(0, open))) : "";
}

std::size_t canvas_column(const Table& table, const ClassResults& results, const std::string& wanted) {
  if (const auto exact = wanted.empty() ? std::nullopt : table.column({wanted})) return *exact;
  const Row* points = points_possible_row(table);
  std::vector<std::size_t> assignments;
  std::vector<std::size_t> fitting;
  Strings labels;
  for (std::size_t at = 0; at < table.header.cells.size(); ++at) {
    const std::string& label = table.header.cells[at];
    const std::string title = label_key(assignment_title(label));
    if (title.empty() || (points != nullptr && contains(label_key(points->cells[at]), "readonly"))) continue;
    assignments.push_back(at);
    labels.push_back(quote(label));
    const bool fits = wanted.empty()
                          ? contains(title, label_key(results.lab))
                          : title == label_key(wanted) || cell_text(label).ends_with("(" + wanted + ")");
    if (fits) fitting.push_back(at);
  }
  if (fitting.size() == 1) return fitting[0];
  if (wanted.empty() && assignments.size() == 1) return assignments[0];
  if (assignments.empty())
    table.fail(table.header,
               "no column is an assignment's; publish the assignment in Canvas and export again");
  table.fail(table.header, (wanted.empty() ? "there are several assignments"
                                           : "no one assignment is called " + quote(wanted)) +
                               "; give --column one of " + join_prose(labels, "or"));
}

/// What full marks are worth in a gradebook, and how it writes numbers.
struct Scale {
  double points = k_max_score;
  bool decimal_comma = false;

  static Scale of(const Table& table, const Row* row, std::optional<std::size_t> column,
                  const ExportOptions& options) {
    const std::string cell = row != nullptr && column ? cell_text(row->cells[*column]) : "";
    const std::size_t mark = cell.find_last_of(".,");
    const bool decimal_comma = mark != std::string::npos && cell[mark] == ',';
    if (options.points || cell.empty()) return {options.points.value_or(k_max_score), decimal_comma};
    const std::optional<double> points = parse_decimal(cell);
    if (!points || *points <= 0)
      table.fail(*row, "the most points, " + quote(cell) +
                           ", is not a plain number above 0; say what full marks are worth with --points");
    return {*points, decimal_comma};
  }

  std::string text(double score) const {
    std::string number = format_score(score * points / k_max_score);
    if (decimal_comma) std::ranges::replace(number, '.', ',');
    return number;
  }
};

enum class Lms { canvas, moodle };

Export fill(const ClassResults& results, const Roster& roster, const ExportOptions& options,
            std::size_t column, const Scale& scale, Lms lms) {
  const Table& table = roster.table();
  const char separator = table.separator == ';' ? ';' : ',';
  Export filled{(table.needs_byte_order_mark ? std::string(k_byte_order_mark) : "") +
                csv_line(table.header.cells, separator)};
  // Students write these cells themselves, and neither LMS reads them back where it has an id.
  std::vector<std::size_t> students_own;
  for (const char* label : {"Student", "Last name", "First name", "Full name", "Online text", "Group"}) {
    if (const auto own = table.column({label})) students_own.push_back(*own);
  }
  long long count = 0;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    Strings cells = table.rows[row].cells;
    for (const std::size_t own : students_own) cells[own] = inert(cells[own]);
    std::string grade;
    if (const auto student = roster.student_at(row)) {
      const StudentResult& result = results.students[*student];
      const std::optional<double> score = result.exported_score(options.missing_is_zero);
      if (score) grade = scale.text(lms == Lms::moodle ? std::min(*score, k_max_score) : *score);
      if (result.grade.excused && lms == Lms::canvas) grade = "EX";
      if (lms == Lms::moodle && score > k_max_score)
        filled.notes.push_back(result.student.name + " gets full marks, as Moodle takes no more.");
    }
    // A zero for absence must not erase a grade or an excuse that the instructor entered.
    const bool is_absent =
        roster.student_at(row)
            ? !results.students[*roster.student_at(row)].exported_score(false) && grade == "0"
            : options.missing_is_zero && roster.is_person(row) && !roster.is_in_doubt(row);
    if (is_absent) {
      const std::string entered = cell_text(cells[column]);
      grade = entered.empty() ? "0" : "";
      if (!entered.empty())
        filled.notes.push_back(visible_line(roster.name_at(row)) + " keeps the " + quote(entered) +
                               " in the gradebook.");
    }
    if (!grade.empty()) {
      cells[column] = grade;
      ++count;
    }
    filled.bytes += csv_line(cells, separator);
  }
  if (table.title_rows > 0)
    filled.notes.push_back("Left out " + count_of(table.title_rows, "row") +
                           " above the header, as the LMS wants the header first.");
  filled.notes.push_back(fmt::format("Wrote {} in {}, out of {}.", count_of(count, "grade"),
                                     quote(cell_text(table.header.cells[column])),
                                     format_score(scale.points)));
  return filled;
}

}  // namespace

Table parse_roster(const Sheet& sheet, const std::string& target, const ExportOptions& options) {
  Strings labels = roster_labels();
  if (!options.column.empty()) labels.push_back(options.column);
  Table table = parse_table(sheet, labels);
  if (target == layout::k_canvas) {
    if (!table.column({"ID"}) || !table.column({"Section"}) || table.column({"Student", "LastName"}) != 0U)
      table.fail(table.header,
                 "this is not a Canvas gradebook, which starts with the columns Student, ID and Section");
    restore_labels(table, {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID",
                           "Integration ID", "Root Account", "Section"});
  } else if (target == layout::k_moodle) {
    restore_labels(table, {"Identifier", "Grade", "Last modified (grade)", "Feedback comments"});
    // A translated worksheet starts with the identifier and the name, and its grade column is given.
    if (!options.column.empty() && !table.column({"Identifier"}) && table.header.cells.size() > 2)
      table.aliases = {{"identifier", 0}, {"fullname", 1}};
    if (!table.column({options.column.empty() ? "Grade" : options.column}) || !table.column({"Identifier"}))
      table.fail(
          table.header,
          "this is not a Moodle grading worksheet, which has the columns Identifier and Grade. For one "
          "in another language, name its grade column with --column");
  }
  if (table.rows.empty()) table.fail(table.header, "there is no student under the header");
  return table;
}

Export fill_canvas_gradebook(const ClassResults& results, const Roster& roster,
                             const ExportOptions& options) {
  const Table& table = roster.table();
  const std::size_t column = canvas_column(table, results, options.column);
  if (column <= table.column({"Section"}))
    table.fail(table.header, quote(options.column) + " is not an assignment's column");
  return fill(results, roster, options, column, Scale::of(table, points_possible_row(table), column, options),
              Lms::canvas);
}

Export fill_moodle_worksheet(const ClassResults& results, const Roster& roster,
                             const ExportOptions& options) {
  const Table& table = roster.table();
  const std::size_t column = table.column({options.column.empty() ? "Grade" : options.column}).value_or(0);
  std::optional<std::size_t> maximum = table.column({"Maximum grade", "Scale"});
  if (!maximum && !options.column.empty() && column + 1 < table.header.cells.size()) maximum = column + 1;
  return fill(results, roster, options, column, Scale::of(table, table.rows.data(), maximum, options),
              Lms::moodle);
}

Table bare_canvas_gradebook(const ClassResults& results, const std::string& column) {
  Table table{.header = {1, {"Student", "ID", "SIS User ID", "SIS Login ID", "Section", column}}};
  for (const StudentResult& result : results.students) {
    const Student& student = result.student;
    if (student.layout == layout::k_canvas && is_number(student.id))
      table.rows.push_back({0, {student.name, student.id, "", "", "", ""}});
  }
  if (table.rows.empty())
    throw InputError(
        "these submissions have no Canvas ids; export the gradebook from Canvas and give it with --roster");
  return table;
}

}  // namespace fourcheck
