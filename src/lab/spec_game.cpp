// The parts of a spec that the reference plays: rules and dialogue.
#include <fmt/format.h>

#include "lab/spec.hpp"
#include "lab/spec_text.hpp"
#include "reference/session.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::k_longest_side;

constexpr int k_longest_run = 25;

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
  node.read("connect", rules.connect, 2, k_longest_run);
  node.read("diagonals", rules.diagonals);
  node.read("min_side", rules.min_side, 1, k_longest_side);
  node.read("max_side", rules.max_side, rules.min_side, k_longest_side);
  node.read("first_column", rules.first_column, 0, 1);
  node.read("validates_input", rules.validates_input);
  if (node.find("rows") != nullptr || node.find("columns") != nullptr) {
    rules.fixed_size = {static_cast<int>(node.require("rows").integer(2, k_longest_side)),
                        static_cast<int>(node.require("columns").integer(2, k_longest_side))};
  }
  parse_symbols(node, rules);
  return rules;
}

/// Most games are played with the rules' winning length, so the questions must allow it.
void check_length(const YamlNode& node, const reference::Lab& lab) {
  const reference::Rules& rules = lab.rules;
  const reference::Size largest = rules.nearest_size({k_longest_side, k_longest_side});
  const auto [shorter, longer] = std::minmax(largest.rows, largest.columns);
  if ((rules.length_limit == reference::LengthLimit::shorter_side ? shorter : longer) < rules.connect)
    node.fail(fmt::format("no board is large enough for {} in a row", rules.connect));
  if (!rules.lengths.holds(rules.connect)) {
    node.fail(fmt::format("'connect' is {} in most games, so set it to a length from {} to {}", rules.connect,
                          rules.lengths.min, rules.lengths.max));
  }
}

/// The usual answers must lead to a game.
void check_setup(const YamlNode& node, const reference::Lab& lab) {
  reference::Session game(lab);
  for (const std::string& line : lines_for(lab, lab.rules.smallest_size(), {})) {
    if (game.refusal_of(line))
      node.fail(fmt::format("the usual answer {} is refused: {}", quote(line), game.explain(line)));
    game.type(line);
  }
}

}  // namespace

reference::Lab parse_game(const YamlNode& document) {
  reference::Lab lab;
  const YamlNode* rules = document.find("rules");
  if (rules != nullptr) lab.rules = parse_rules(*rules);
  const YamlNode& dialogue = document.require("dialogue");
  lab.dialogue = parse_dialogue(dialogue, lab.rules);
  check_length(rules != nullptr ? *rules : dialogue, lab);
  check_setup(dialogue, lab);
  return lab;
}

}  // namespace fourcheck
