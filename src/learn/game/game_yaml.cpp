#include "learn/game/game_yaml.hpp"

#include <fmt/format.h>

#include "lab/yaml.hpp"
#include "learn/draft.hpp"

namespace fourcheck::learn {
namespace {

using reference::Question;
using reference::Refusal;
using reference::Step;
using reference::Subject;

/// The lines of a map, or of a list.
struct Block {
  Strings lines;

  void add(std::string_view key, std::string_view value) {
    lines.push_back(fmt::format("{}: {}", key, value));
  }
  void add_text(std::string_view key, const std::string& text) {
    if (!text.empty()) add(key, yaml_string(text));
  }
  void add(std::string_view key, const Block& inner) {
    if (!inner.lines.empty()) lines.push_back(std::string(key) + ":");
    for (const std::string& line : inner.lines) lines.push_back("  " + line);
  }
  void add_item(const Block& item) {
    for (const std::string& line : item.lines)
      lines.push_back((&line == item.lines.data() ? "- " : "  ") + line);
  }
  void comment(std::string_view text) { lines.push_back("# " + std::string(text)); }
  std::string on_one_line() const { return "{" + join(lines, ", ") + "}"; }
};

Block errors_block(reference::Errors errors) {
  Block block;
  const auto low = errors.find(Refusal::column_too_low);
  const auto high = errors.find(Refusal::no_such_column);
  if (low != errors.end() && high != errors.end() && low->second == high->second) {
    block.add("no_such_column", yaml_string(low->second));
    errors.erase(low);
    errors.erase(high);
  }
  const std::map<Refusal, const char*> keys = {
      {Refusal::not_a_number, "not_a_number"},  {Refusal::too_small, "too_small"},
      {Refusal::too_large, "too_large"},        {Refusal::column_too_low, "too_small"},
      {Refusal::no_such_column, "too_large"},   {Refusal::column_full, "column_full"},
      {Refusal::too_long, "too_long"},          {Refusal::taken, "taken"},
      {Refusal::not_a_choice, "not_a_choice"},  {Refusal::too_few_arguments, "too_few"},
      {Refusal::too_many_arguments, "too_many"}};
  for (const auto& [kind, text] : errors) block.add(keys.at(kind), yaml_string(text));
  return block;
}

Block question_block(const Question& question, const reference::Rules& rules, bool has_a_prompt) {
  constexpr std::array k_subjects = {"rows",   "columns", "connect", "name",   "chip",
                                     "number", "choice",  "text",    "column", "again"};
  const Subject subject = question.subject;
  Block block;
  block.add("ask", k_subjects.at(static_cast<std::size_t>(subject)));
  if (question.player != 0) block.add("player", std::to_string(question.player));
  if (has_a_prompt) block.add("prompt", yaml_string(question.prompt));
  if (question.retry) block.add("retry", yaml_string(*question.retry));
  if (subject <= Subject::connect || subject == Subject::number) {
    const reference::Range range = subject == Subject::rows      ? rules.rows()
                                   : subject == Subject::columns ? rules.columns()
                                   : subject == Subject::connect ? rules.lengths
                                                                 : question.range;
    const bool is_tested = subject != Subject::number;
    if (is_tested || question.errors.contains(Refusal::too_small))
      block.add("min", std::to_string(range.min));
    if ((is_tested && range.max < reference::k_longest_side) || question.errors.contains(Refusal::too_large))
      block.add("max", std::to_string(range.max));
  }
  if (subject == Subject::connect && rules.length_limit != reference::LengthLimit::none)
    block.add("at_most",
              rules.length_limit == reference::LengthLimit::shorter_side ? "shorter_side" : "longer_side");
  if (!question.answers.empty())
    block.add(subject == Subject::again ? "\"yes\"" : "answers", yaml_list(question.answers));
  if (!question.exits.empty())
    block.add(subject == Subject::again ? "\"no\"" : "quit", yaml_list(question.exits));
  if (question.restarts_turn) block.add("restarts_turn", "true");
  block.add("errors", errors_block(question.errors));
  return block;
}

Block steps_block(const reference::Steps& steps, const reference::Rules& rules) {
  constexpr std::array k_conditions = {"", "first_game", "later_games", "game_goes_on", "win", "draw"};
  Block list;
  for (const Step& step : steps) {
    const bool is_conditional = step.when != reference::When::always;
    Block item;
    if (step.kind == Step::Kind::ask) {
      item = question_block(step.question, rules, true);
    } else if (step.text.empty() && !is_conditional) {
      item.lines = {step.kind == Step::Kind::result ? "result" : "board"};
    } else {
      item.add(step.kind == Step::Kind::say ? "say" : "board", yaml_string(step.text));
    }
    if (is_conditional) item.add("when", k_conditions.at(static_cast<std::size_t>(step.when)));
    list.add_item(item);
  }
  return list;
}

std::string line_yaml(const reference::LineStyle& style) {
  Block block;
  block.add_text("left", style.left);
  block.add_text("cell", style.cell);
  block.add_text("between", style.between);
  block.add_text("right", style.right);
  return block.on_one_line();
}

Block board_block(const reference::BoardStyle& style) {
  Block block;
  const auto add_frame = [&](std::string_view key, const std::vector<reference::LineStyle>& frame) {
    Block list;
    for (const reference::LineStyle& line : frame) list.add_item({{line_yaml(line)}});
    block.add(key, list);
  };
  add_frame("above", style.above);
  block.add("row", line_yaml(style.row));
  add_frame("between_rows", style.between_rows);
  add_frame("below", style.below);
  block.add_text("after", style.after);
  if (style.first_row != 0) block.add("first_row", std::to_string(style.first_row));
  if (style.counts_rows_down) block.add("rows_from", "top");
  return block;
}

Block rules_block(const reference::Rules& rules) {
  Block block;
  if (rules.fixed_size) {
    block.add("rows", std::to_string(rules.fixed_size->rows));
    block.add("columns", std::to_string(rules.fixed_size->columns));
  }
  block.add("connect", std::to_string(rules.connect));
  block.add("diagonals", fmt::to_string(rules.diagonals));
  block.add("first_column", std::to_string(rules.first_column));
  block.add("chips", yaml_list({{rules.chips[0]}, {rules.chips[1]}}));
  block.add_text("empty", {rules.empty});
  return block;
}

Block dialogue_block(const reference::Lab& lab) {
  const reference::Dialogue& dialogue = lab.dialogue;
  Block values;
  for (const Question& value : dialogue.arguments.values)
    values.add_item(question_block(value, lab.rules, false));
  Block arguments;
  arguments.add("values", values);
  arguments.add("errors", errors_block(dialogue.arguments.errors));

  Block block;
  block.add("arguments", arguments);
  if (!dialogue.player_words[0].empty())
    block.add("player_words", yaml_list({dialogue.player_words.begin(), dialogue.player_words.end()}));
  block.add_text("welcome", dialogue.welcome);
  block.comment("Before the first move.");
  if (dialogue.setup.empty()) block.add("setup", "[]");
  block.add("setup", steps_block(dialogue.setup, lab.rules));
  block.comment("Each move. The steps after the question also follow the last one.");
  block.add("turn", steps_block(dialogue.turn, lab.rules));
  block.comment("After the last move. 'result' prints 'win' or 'draw'.");
  block.add("ending", steps_block(dialogue.ending, lab.rules));
  block.add("win", yaml_string(dialogue.win));
  block.add("draw", yaml_string(dialogue.draw));
  block.add_text("quit", dialogue.quit);
  block.comment("A line is 'left', a cell for each column with 'between' between them, then 'right'.");
  block.add("board", board_block(dialogue.board));
  return block;
}

}  // namespace

std::string game_yaml(const reference::Lab& lab) {
  Block spec;
  spec.comment("connect: how many in a row win. first_column: what a player types for the leftmost column.");
  spec.add("rules", rules_block(lab.rules));
  spec.lines.emplace_back();
  spec.comment("All that the program prints, byte for byte. Words in braces are filled in.");
  spec.comment(
      "A bad line is typed only if it has an error here, so delete those that your handout leaves open.");
  spec.add("dialogue", dialogue_block(lab));
  return join(spec.lines, "\n") + "\n";
}

}  // namespace fourcheck::learn
