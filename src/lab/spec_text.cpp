// The texts of a dialogue, and the lines of its board.
#include "lab/spec_text.hpp"

#include <fmt/format.h>

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_board_part = 32;
constexpr std::size_t k_most_frame_lines = 8;

reference::LineStyle parse_line_style(const YamlNode& node, const Strings& at_the_ends,
                                      const char* in_a_cell) {
  node.allow_keys({"left", "cell", "between", "right"});
  const auto part = [&](std::string_view name, const Strings& known) {
    return optional_text(node, name, known, k_longest_board_part);
  };
  return {part("left", at_the_ends), part("cell", {in_a_cell}), part("between", {}),
          part("right", at_the_ends)};
}

reference::LineStyle parse_row_style(const YamlNode& node) {
  reference::LineStyle row = parse_line_style(node, {"row"}, "chip");
  const std::optional<reference::Placeholder> chip = reference::next_placeholder(row.cell);
  if (!row.cell.empty() && (!chip || reference::next_placeholder(row.cell, chip->end) || has(row.cell, '\n')))
    node.require("cell").fail("a row's 'cell' must hold {chip} once, and no line end");
  return row;
}

std::vector<reference::LineStyle> parse_frame(const YamlNode* node) {
  std::vector<reference::LineStyle> lines;
  if (node == nullptr) return lines;
  if (node->items().size() > k_most_frame_lines) {
    node->fail(fmt::format("a frame is over the limit of {} lines", k_most_frame_lines));
  }
  for (const YamlNode& line : node->items()) lines.push_back(parse_line_style(line, {}, "column"));
  return lines;
}

}  // namespace

std::string dialogue_text(const YamlNode& node, const Strings& known, std::size_t longest) {
  const std::string& text = node.text();
  if (text.size() > longest) node.fail(fmt::format("'{}' is over the limit of {} bytes", node.key, longest));
  for (auto next = reference::next_placeholder(text); next;
       next = reference::next_placeholder(text, next->end)) {
    if (has(known, next->name)) continue;
    if (has(reference::placeholder_names(), next->name)) {
      node.fail(fmt::format("the placeholder {{{}}} has no value here{}", next->name,
                            contains(next->name, "word")   ? "; it needs 'player_words'"
                            : contains(next->name, "name") ? "; it needs an earlier 'ask: name'"
                                                           : ""));
    }
    node.fail(unknown_name("placeholder", next->name, known));
  }
  return text;
}

std::string optional_text(const YamlNode& parent, std::string_view name, const Strings& known,
                          std::size_t longest) {
  const YamlNode* node = parent.find(name);
  return node == nullptr ? "" : dialogue_text(*node, known, longest);
}

reference::BoardStyle parse_board_style(const YamlNode& node) {
  node.allow_keys({"above", "row", "between_rows", "below", "after", "first_row", "rows_from"});
  reference::BoardStyle style{parse_frame(node.find("above")), parse_row_style(node.require("row")),
                              parse_frame(node.find("below")), optional_text(node, "after", {}),
                              parse_frame(node.find("between_rows"))};
  node.read("first_row", style.first_row, 0, 1);
  if (const YamlNode* from = node.find("rows_from"))
    style.counts_rows_down = from->choice({"bottom", "top"}) == 1;
  return style;
}

}  // namespace fourcheck
