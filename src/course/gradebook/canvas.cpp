// Canvas's gradebook. Its importer compares every cell with the live grade, and an empty one erases.
#include "course/gradebook/book.hpp"
#include "course/gradebook/labels.hpp"
#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// In the order that Canvas wants.
constexpr std::string_view k_canvas_identity =
    "Student|LastName|FirstName|ID|SIS User ID|SIS Login ID|Integration ID|Root Account|Section";

/// From "Connect Four (7001)".
std::optional<Assignment> canvas_assignment(const Table& table, std::size_t column) {
  const std::string text = cell_text(table.header.cells[column]);
  const std::size_t open = text.rfind('(');
  if (open == std::string::npos || !text.ends_with(')')) return std::nullopt;
  Assignment found{column, text.substr(0, open), text.substr(open + 1, text.size() - open - 2)};
  return is_number(found.id) ? std::optional(found) : std::nullopt;
}

void prepare_canvas(Table& table, const ExportOptions& /*options*/) {
  const auto id = table.column({"ID"});
  if (!id || !table.column({"Section"}) || !table.column({"Student", "LastName"}))
    table.fail(table.header,
               "this is not a Canvas gradebook, which starts with the columns Student, ID and Section");
  restore_labels(table, k_canvas_identity);
  for (Row& row : table.rows) {
    if (const std::string key = id_key(row.cells[*id]); is_number(key)) row.cells[*id] = key;
  }
}

Table bare_canvas(const ClassResults& results, const ExportOptions& options) {
  const std::string column = options.column.empty() ? visible_line(results.title) : options.column;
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

Book open_canvas(const Table& table, const ClassResults& results, const ExportOptions& options) {
  Book book{.lms = "Canvas",
            .keys = label::columns_in(table, {"ID|SIS User ID|SIS Login ID"}),
            .kept = label::columns_in(table, {k_canvas_identity}),
            .separator = table.separator == ';' ? ';' : ',',
            .excuse = "EX",
            .no_feedback = "Canvas's grade file takes no comments; they go by 'fourcheck export --feedback'"};
  const auto points = std::ranges::find_if(table.rows, [&](const Row& row) {
    return contains(label_key(row.cells[book.kept[0]]), "pointspossible");
  });
  const bool has_points = points != table.rows.end();
  std::vector<Assignment> assignments;
  for (std::size_t at = 0; at < table.header.cells.size(); ++at) {
    const auto one = canvas_assignment(table, at);
    if (one && !(has_points && contains(label_key(points->cells[at]), "readonly")))
      assignments.push_back(*one);
  }
  book.column =
      is_bare(table) ? table.header.cells.size() - 1 : choose_column(table, assignments, results, options);
  if (has(book.kept, book.column))
    table.fail(table.header, quote(options.column) + " is not an assignment's column");
  book.kept.push_back(book.column);
  set_scale(book, table, has_points ? *points : table.header,
            has_points ? cell_text(points->cells[book.column]) : "", options);
  // That row sets the assignment's maximum, which only a new assignment needs.
  if (has_points && !canvas_assignment(table, book.column)) book.preamble.push_back(*points);
  return book;
}

}  // namespace

const Lms k_canvas_lms = {prepare_canvas, bare_canvas, open_canvas};

}  // namespace fourcheck
