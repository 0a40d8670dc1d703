// The parts of a spec that the reference plays: rules and dialogue.
#include <fmt/format.h>

#include "lab/spec.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::k_longest_side;

constexpr std::size_t k_longest_text = 4096;
constexpr std::size_t k_longest_board_part = 32;
constexpr std::size_t k_most_frame_lines = 8;

char parse_symbol(const YamlNode& node) {
  const std::string& text = node.text();
  if (text.size() != 1 || text[0] < ' ' || text[0] > '~') {
    node.fail(quote(text) + " cannot mark a cell; use one printable ASCII character");
  }
  return text[0];
}

void parse_symbols(const YamlNode& node, reference::Rules& rules) {
  if (const YamlNode* chips = node.find("chips")) {
    if (chips->items().size() != 2) chips->fail("'chips' must list two symbols, as in [x, o]");
    rules.chips = {parse_symbol(chips->items()[0]), parse_symbol(chips->items()[1])};
  }
  if (const YamlNode* empty = node.find("empty")) rules.empty = parse_symbol(*empty);
  if (rules.chips[0] == rules.chips[1] || has(rules.chips, rules.empty)) {
    node.fail("the two chips and the empty cell need three different symbols");
  }
}

reference::Rules parse_rules(const YamlNode& node) {
  node.allow_keys({"connect", "diagonals", "min_side", "max_side", "rows", "columns", "first_column",
                   "validates_input", "chips", "empty"});
  reference::Rules rules;
  node.read("connect", rules.connect, 3, 10);
  node.read("diagonals", rules.diagonals);
  node.read("min_side", rules.min_side, 2, k_longest_side);
  node.read("max_side", rules.max_side, rules.min_side, k_longest_side);
  node.read("first_column", rules.first_column, 0, 1);
  node.read("validates_input", rules.validates_input);
  if (node.find("rows") != nullptr || node.find("columns") != nullptr) {
    rules.fixed_size = {static_cast<int>(node.require("rows").integer(2, k_longest_side)),
                        static_cast<int>(node.require("columns").integer(2, k_longest_side))};
  }
  const int longest =
      rules.fixed_size ? std::max(rules.fixed_size->rows, rules.fixed_size->columns) : rules.max_side;
  if (longest < rules.connect)
    node.fail(fmt::format("no board is large enough for {} in a row", rules.connect));
  parse_symbols(node, rules);
  return rules;
}

/// A dialogue text, checked for placeholders that the reference would not fill in.
std::string parse_text(const YamlNode& parent, std::string_view name, bool required,
                       const Strings& placeholders = {}, std::size_t longest = k_longest_text) {
  const YamlNode* node = required ? &parent.require(name) : parent.find(name);
  if (node == nullptr) return "";
  const std::string& text = node->text();
  if (text.size() > longest) node->fail(fmt::format("'{}' is over the limit of {} bytes", name, longest));
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const std::string word = text.substr(open + 1, text.find('}', open) - open - 1);
    if (identifiers_in(word) == Strings{word} && !has(placeholders, word)) {
      node->fail(unknown_name("placeholder", word, placeholders));
    }
  }
  return text;
}

reference::LineStyle parse_line_style(const YamlNode& node, const Strings& keys) {
  node.allow_keys(keys);
  const auto part = [&](std::string_view name, const Strings& placeholders = {}) {
    return parse_text(node, name, false, placeholders, k_longest_board_part);
  };
  return {part("left"), part("cell", {"column"}), part("between"), part("right")};
}

std::vector<reference::LineStyle> parse_frame(const YamlNode* node) {
  std::vector<reference::LineStyle> lines;
  if (node == nullptr) return lines;
  if (node->items().size() > k_most_frame_lines) {
    node->fail(fmt::format("a frame is over the limit of {} lines", k_most_frame_lines));
  }
  for (const YamlNode& line : node->items()) {
    lines.push_back(parse_line_style(line, {"left", "cell", "between", "right"}));
  }
  return lines;
}

reference::BoardStyle parse_board_style(const YamlNode& node) {
  node.allow_keys({"above", "row", "below", "after"});
  return {parse_frame(node.find("above")),
          parse_line_style(node.require("row"), {"left", "between", "right"}),
          parse_frame(node.find("below")), parse_text(node, "after", false)};
}

void parse_errors(const YamlNode& node, const reference::Rules& rules, reference::Dialogue& dialogue) {
  node.allow_keys({"not_a_number", "too_small", "too_large", "no_such_column", "column_full", "height_name",
                   "width_name"});
  const bool checks_sides = rules.validates_input && !rules.fixed_size;
  dialogue.not_a_number = parse_text(node, "not_a_number", rules.validates_input);
  dialogue.too_small = parse_text(node, "too_small", checks_sides, {"side", "limit"});
  dialogue.too_large = parse_text(node, "too_large", checks_sides, {"side", "limit"});
  dialogue.no_such_column = parse_text(node, "no_such_column", rules.validates_input);
  dialogue.column_full = parse_text(node, "column_full", rules.validates_input);
  if (node.find("height_name") != nullptr) dialogue.height_name = parse_text(node, "height_name", true);
  if (node.find("width_name") != nullptr) dialogue.width_name = parse_text(node, "width_name", true);
}

reference::Dialogue parse_dialogue(const YamlNode& node, const reference::Rules& rules) {
  node.allow_keys({"welcome", "height_prompt", "width_prompt", "players", "move_prompt", "win", "draw",
                   "errors", "board"});
  reference::Dialogue dialogue;
  dialogue.welcome = parse_text(node, "welcome", false);
  dialogue.height_prompt = parse_text(node, "height_prompt", !rules.fixed_size);
  dialogue.width_prompt = parse_text(node, "width_prompt", !rules.fixed_size);
  dialogue.players = parse_text(node, "players", false);
  dialogue.move_prompt = parse_text(node, "move_prompt", true, {"player", "chip"});
  dialogue.win = parse_text(node, "win", true, {"player", "chip"});
  dialogue.draw = parse_text(node, "draw", true);
  dialogue.board = parse_board_style(node.require("board"));
  if (rules.validates_input || node.find("errors") != nullptr)
    parse_errors(node.require("errors"), rules, dialogue);
  return dialogue;
}

}  // namespace

reference::Lab parse_game(const YamlNode& document) {
  reference::Lab lab;
  if (const YamlNode* rules = document.find("rules")) lab.rules = parse_rules(*rules);
  lab.dialogue = parse_dialogue(document.require("dialogue"), lab.rules);
  return lab;
}

}  // namespace fourcheck
