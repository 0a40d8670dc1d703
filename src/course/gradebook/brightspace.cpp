// Brightspace's grade file: the keys, the item and the end of the line. It refuses names and addresses.
#include "course/gradebook/book.hpp"
#include "course/gradebook/labels.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_brightspace_keys = "OrgDefinedId|Username";
constexpr const char* k_end_of_line = "End-of-Line Indicator";

/// From "Connect Four Points Grade <Numeric MaxPoints:20 Weight:5>".
std::optional<Assignment> brightspace_item(const Table& table, std::size_t column) {
  const std::string text = cell_text(table.header.cells[column]);
  const std::string name = text.ends_with('>') ? text.substr(0, text.rfind('<')) : text;
  const std::string key = label_key(name);
  constexpr std::string_view suffix = "pointsgrade";
  if (!key.ends_with(suffix)) return std::nullopt;
  return Assignment{column, key.substr(0, key.size() - suffix.size()), std::string(trim(name))};
}

std::string max_points_in(const std::string& label) {
  constexpr std::string_view mark = "maxpoints:";
  const std::size_t at = lower(label).find(mark);
  if (at == std::string::npos) return "";
  const std::string_view rest = trim(std::string_view(label).substr(at + mark.size()));
  return std::string(rest.substr(0, rest.find_first_of(" >")));
}

void prepare_brightspace(Table& table, const ExportOptions& /*options*/) {
  if (label::columns_in(table, {k_brightspace_keys}).empty())
    table.fail(table.header,
               "this is not a Brightspace gradebook, which starts with the column OrgDefinedId or Username");
  restore_labels(table, k_brightspace_keys);
  const std::size_t end = table.column({k_end_of_line}).value_or(table.header.cells.size());
  const auto end_with = [&](Row& row, const char* text) {
    row.cells.resize(std::max(row.cells.size(), end + 1));
    row.cells[end] = text;
  };
  end_with(table.header, k_end_of_line);
  for (Row& row : table.rows) end_with(row, "#");
}

Table bare_brightspace(const ClassResults& /*results*/, const ExportOptions& /*options*/) {
  throw InputError(
      "--to brightspace fills in your gradebook; export it from Brightspace with first and last names, and "
      "give it with --roster");
}

Book open_brightspace(const Table& table, const ClassResults& results, const ExportOptions& options) {
  std::vector<Assignment> items;
  for (std::size_t at = 0; at < table.header.cells.size(); ++at) {
    if (const auto item = brightspace_item(table, at)) items.push_back(*item);
  }
  Book book{
      .lms = "Brightspace",
      .column = choose_column(table, items, results, options),
      .keys = label::columns_in(table, {k_brightspace_keys}),
      .past_full_marks = "Past full marks, which Brightspace cuts off unless the item has Can Exceed",
      .no_feedback = "Brightspace's grade file takes no comments; they go by 'fourcheck export --feedback'"};
  if (!brightspace_item(table, book.column))
    table.fail(table.header, quote(options.column) + " is not a Points Grade column");
  book.kept = book.keys;
  book.kept.insert(book.kept.end(), {book.column, table.column({k_end_of_line}).value_or(0)});
  const std::string most = max_points_in(table.header.cells[book.column]);
  if (most.empty() && !options.points)
    table.fail(table.header,
               "the column does not give its MaxPoints; say what full marks are worth with --points");
  set_scale(book, table, table.header, most, options);
  return book;
}

}  // namespace

const Lms k_brightspace_lms = {prepare_brightspace, bare_brightspace, open_brightspace};

}  // namespace fourcheck
