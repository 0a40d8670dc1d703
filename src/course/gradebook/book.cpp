#include "course/gradebook/book.hpp"

#include "course/gradebook/labels.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool holds_no_grade(const Table& table, std::size_t column) {
  return std::ranges::all_of(table.rows, [&](const Row& row) {
    const std::string cell = cell_text(row.cells[column]);
    // Canvas's first rows have no student's id.
    const auto id = table.column({"ID"});
    return is_ungraded(cell) || says_excused(cell) || (id && cell_text(row.cells[*id]).empty());
  });
}

bool has_decimal_comma(const std::string& cell) {
  const std::size_t mark = cell.find_last_of(".,");
  return mark != std::string::npos && cell[mark] == ',' && parse_decimal(cell);
}

}  // namespace

std::string Book::number(double score) const {
  std::string text = format_score(score * points / k_max_score);
  if (decimal_comma) std::ranges::replace(text, '.', ',');
  return text;
}

const Lms* lms_named(const std::string& target) {
  const std::map<std::string, const Lms*> all = {{layout::k_canvas, &k_canvas_lms},
                                                 {layout::k_moodle, &k_moodle_lms},
                                                 {layout::k_brightspace, &k_brightspace_lms},
                                                 {layout::k_blackboard, &k_blackboard_lms}};
  return all.contains(target) ? all.at(target) : nullptr;
}

Table parse_roster(const Sheet& sheet, const std::string& target, const ExportOptions& options) {
  Strings labels = roster_labels();
  if (!options.column.empty()) labels.push_back(options.column);
  Table table = parse_table(sheet, labels);
  if (const Lms* lms = lms_named(target)) lms->prepare(table, options);
  if (table.rows.empty()) table.fail(table.header, "there is no student under the header");
  return table;
}

Table bare_gradebook(const ClassResults& results, const std::string& target, const ExportOptions& options) {
  return lms_named(target)->bare(results, options);
}

std::size_t choose_column(const Table& table, const std::vector<Assignment>& assignments,
                          const ClassResults& results, const ExportOptions& options) {
  const std::string& wanted = options.column;
  if (const auto exact = wanted.empty() ? std::nullopt : table.column({wanted})) return *exact;
  // "Connect-Four" from "Connect-Four (Lab 5)".
  const std::string short_title = results.title.substr(0, results.title.find(" ("));
  const Strings titles =
      wanted.empty() ? Strings{label_key(results.lab), label_key(results.title), label_key(short_title)}
                     : Strings{label_key(wanted)};
  std::vector<std::size_t> fitting;
  Strings labels;
  for (const Assignment& one : assignments) {
    labels.push_back("'" + visible_line(cell_text(table.header.cells[one.column])) + "'");
    if (has(titles, label_key(one.title)) || (!wanted.empty() && one.id == wanted))
      fitting.push_back(one.column);
  }
  if (fitting.size() == 1) return fitting[0];
  if (assignments.empty())
    table.fail(table.header,
               "no column is an assignment's; create and publish it, and export the gradebook again");
  if (wanted.empty() && assignments.size() == 1) {
    if (holds_no_grade(table, assignments[0].column)) return assignments[0].column;
    table.fail(table.header, labels[0] +
                                 " holds grades, and is not named for this lab; if it is the right "
                                 "column, name it with --column");
  }
  table.fail(table.header, "no one assignment is called " + quote(wanted.empty() ? short_title : wanted) +
                               "; give --column one of " + join_prose(labels, "or"));
}

void set_scale(Book& book, const Table& table, const Row& row, const std::string& most,
               const ExportOptions& options) {
  book.decimal_comma = most.find_first_of(".,") != std::string::npos
                           ? has_decimal_comma(most)
                           : std::ranges::any_of(table.rows, [&](const Row& one) {
                               return has_decimal_comma(one.cells[book.column]);
                             });
  book.points = options.points.value_or(k_max_score);
  if (!options.points && most.empty())
    book.scale_warning = "No roster says what full marks are worth. If that is not 100, give --points.";
  if (const auto listed = parse_decimal(most); options.points && listed > 0 && listed != options.points)
    book.scale_warning = "The roster says that full marks are " + most + ", but --points makes them " +
                         format_score(book.points) + ".";
  if (options.points || most.empty()) return;
  book.points = parse_decimal(most).value_or(0);
  if (book.points <= 0)
    table.fail(row, "the most points, " + quote(most) +
                        ", is not a plain number above 0; say what full marks are worth with --points");
}

void restore_labels(Table& table, std::string_view labels) {
  for (const std::string& one : label::all_of({labels})) {
    if (const auto column = table.column({one})) table.header.cells[*column] = one;
  }
}

bool says_excused(const std::string& cell) {
  return has(Strings{"ex", "excused", "exempt", "exempted"}, label_key(cell));
}

bool is_ungraded(const std::string& cell) {
  // "Needs Grading(17.00)" has an earlier attempt's grade.
  return cell.empty() || (says_handed_in(cell) && std::ranges::none_of(cell, is_digit));
}

bool says_handed_in(const std::string& cell) {
  return label_key(cell).starts_with("needsgrading") || label_key(cell).starts_with("inprogress");
}

}  // namespace fourcheck
