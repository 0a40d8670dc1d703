// Blackboard's Grade Center file. It knows a student by user name, and a column by the id in its header.
#include "course/gradebook/book.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_example_header = "'Connect Four [Total Pts: 20 Score] |550123'";

struct BlackboardColumn : Assignment {
  Strings scale;  ///< "20" and "Score".

  /// A total is worth "up to" so many points.
  bool is_calculated() const { return !scale.empty() && leading_digits(scale[0]).empty(); }
};

std::optional<BlackboardColumn> blackboard_column(std::string_view label, std::size_t column) {
  const std::string text = cell_text(label);
  const std::size_t bar = text.rfind('|');
  if (bar == std::string::npos || !is_number(trim(text.substr(bar + 1)))) return std::nullopt;
  const std::size_t open = std::min(text.rfind('[', bar), bar);
  const std::string note = text.substr(open, bar - open);
  return BlackboardColumn{{column, text.substr(0, open), std::string(trim(text.substr(bar + 1)))},
                          split_words(note.substr(note.find(':') + 1), " []")};
}

void prepare_blackboard(Table& table, const ExportOptions& /*options*/) {
  if (!table.column({"Username"}))
    table.fail(table.header, "this is not a Blackboard gradebook in English, which has the column Username");
  restore_labels(table, "Username");
}

Table bare_blackboard(const ClassResults& results, const ExportOptions& options) {
  if (!blackboard_column(options.column, 1))
    throw InputError(std::string("--to blackboard needs the Grade Center's download as --roster, or the "
                                 "column's whole header as --column, such as ") +
                     k_example_header);
  Table table{.header = {1, {"Username", options.column}}};
  for (const StudentResult& result : results.students) {
    if (result.student.layout == layout::k_blackboard) table.rows.push_back({0, {result.student.id, ""}});
  }
  if (table.rows.empty())
    throw InputError(
        "these submissions have no Blackboard user names; download the Grade Center and give it with "
        "--roster");
  return table;
}

Book open_blackboard(const Table& table, const ClassResults& results, const ExportOptions& options) {
  std::vector<Assignment> assignments;
  for (std::size_t at = 0; at < table.header.cells.size(); ++at) {
    const auto one = blackboard_column(table.header.cells[at], at);
    if (one && !one->is_calculated()) assignments.push_back({at, one->title, one->id});
  }
  Book book{.lms = "Blackboard",
            .column = choose_column(table, assignments, results, options),
            .keys = {table.column({"Username"}).value_or(0)},
            .quotes = Quotes::always,
            .feedback_label = "Feedback to Learner",
            .feedback_format_label = "Feedback Format"};
  book.kept = {book.keys[0], book.column};
  const std::string& header = table.header.cells[book.column];
  const auto column = blackboard_column(header, book.column);
  if (!column || column->is_calculated())
    table.fail(table.header, quote(header) + " is not an assignment's column, such as " + k_example_header);
  const Strings& scale = column->scale;
  const bool shows_points =
      scale.size() < 2 || !has(Strings{"percentage", "letter", "complete/incomplete"}, lower(scale[1]));
  if (!shows_points)
    table.fail(
        table.header,
        quote(header) + " does not show points; set its Primary Display to Score, and download it again");
  if (!options.points && scale.empty())
    table.fail(table.header, quote(header) + " does not say what full marks are worth; give --points");
  set_scale(book, table, table.header, scale.empty() ? "" : scale[0], options);
  return book;
}

}  // namespace

const Lms k_blackboard_lms = {prepare_blackboard, bare_blackboard, open_blackboard};

}  // namespace fourcheck
