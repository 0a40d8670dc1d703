#include "replay/printed.hpp"

#include <fmt/format.h>

#include "replay/wording.hpp"

namespace fourcheck {
namespace {

using reference::Result;

std::string board_name(int step) {
  return step == 0 ? "The first board" : fmt::format("The board after move {}", step);
}

std::string board_difference(const Timeline& game, int step, const Strings& expected,
                             const Strings& printed) {
  const auto odd_row = std::find_if(printed.begin(), printed.end(),
                                    [&](const std::string& row) { return row.size() != expected[0].size(); });
  if (printed.size() != expected.size() || odd_row != printed.end()) {
    return fmt::format("{} has {} and {}, but should have {} and {}.", board_name(step),
                       count_of(std::ssize(printed), "row"),
                       count_of(std::ssize(odd_row == printed.end() ? printed[0] : *odd_row), "column"),
                       game.size.rows, game.size.columns);
  }
  if (std::equal(printed.begin(), printed.end(), expected.rbegin()))
    return board_name(step) + " is upside down.";
  const auto [right, wrong] = std::mismatch(expected.rbegin(), expected.rend(), printed.rbegin());
  const auto [wanted, shown] = std::mismatch(right->begin(), right->end(), wrong->begin());
  return fmt::format("{} shows '{}' in row {}, column {}, where '{}' belongs.", board_name(step), *shown,
                     right - expected.rbegin(), wanted - right->begin() + game.rules.first_column, *wanted);
}

std::string as_news(Result result) {
  return result == Result::draw ? "a draw" : fmt::format("a win for {}", name_of(result));
}

std::string as_fact(Result result, int step) {
  if (result == Result::unfinished) return fmt::format("The game is not over after move {}", step);
  if (result == Result::draw) return fmt::format("Move {} fills the board for a draw", step);
  return fmt::format("Move {} wins the game for {}", step, name_of(result));
}

std::optional<Difference> ending_difference(Result due, int step, const PrintedStep& printed,
                                            bool may_be_cut) {
  for (const SeenEnding& ending : printed.endings) {
    if (ending.result == due) continue;
    return Difference{
        step, fmt::format("{}, but the program announced {}.", as_fact(due, step), as_news(ending.result)),
        ending.line};
  }
  if (due == Result::unfinished) return std::nullopt;
  const int line = printed.line == 0 ? 0 : printed.line + static_cast<int>(printed.rows.size()) - 1;
  if (printed.asks_again) return Difference{step, as_fact(due, step) + ", but the game went on.", line};
  if (!printed.endings.empty() || printed.says_more || may_be_cut) return std::nullopt;
  return Difference{step, as_fact(due, step) + ", but the program did not say so.", line};
}

/// Whether `printed` is the start of `expected`, as when a paste stops in the middle of a board.
bool is_start_of(const Strings& printed, const Strings& expected) {
  if (printed.empty()) return true;
  return printed.size() <= expected.size() &&
         std::equal(printed.begin(), printed.end() - 1, expected.begin()) &&
         expected[printed.size() - 1].starts_with(printed.back());
}

}  // namespace

PrintedStep step_of(const Turn& turn, bool asks_again) {
  PrintedStep step{{}, turn.endings, asks_again, turn.has_sentence, turn.line};
  if (!turn.boards.empty()) {
    step.rows = turn.boards.back().rows;
    step.line = turn.boards.back().line;
  }
  return step;
}

std::vector<PrintedStep> steps_of(std::span<const Turn> turns, const reference::Rules& rules) {
  std::vector<PrintedStep> steps;
  for (const Turn& turn : turns) {
    if (turn.boards.empty() && (turn.endings.empty() || steps.empty())) continue;
    for (std::size_t i = 0; i + 1 < turn.boards.size(); ++i) {
      const SeenBoard& board = turn.boards[i];
      if (board.rows != turn.boards[i + 1].rows) steps.push_back({.rows = board.rows, .line = board.line});
    }
    steps.push_back(step_of(turn, &turn != &turns.back()));
  }
  const bool lacks_empty_board = !steps.empty() && has(join(steps[0].rows, ""), rules.chips[0]);
  if (lacks_empty_board) steps.insert(steps.begin(), PrintedStep{.asks_again = true});
  return steps;
}

std::optional<Difference> first_difference(const Timeline& game, const std::vector<PrintedStep>& steps,
                                           bool may_be_cut) {
  if (game.size.cells() == 0) return std::nullopt;
  const int printed_steps = static_cast<int>(steps.size());
  for (int step = 0; step <= game.last_step(); ++step) {
    const PrintedStep printed = step < printed_steps ? steps[step] : PrintedStep{};
    const bool is_cut =
        may_be_cut && step + 1 >= printed_steps && !printed.asks_again && printed.endings.empty();
    const Strings expected = game.rows_at(step);
    if (printed.rows != expected && is_cut && is_start_of(printed.rows, expected)) return std::nullopt;
    if (!printed.rows.empty() && printed.rows != expected) {
      return Difference{step, board_difference(game, step, expected, printed.rows), printed.line};
    }
    const Result due = step == game.last_step() ? game.result : Result::unfinished;
    if (printed.rows.empty()) {
      const auto false_ending =
          printed.endings.empty() ? std::nullopt : ending_difference(due, step, printed, true);
      return false_ending.value_or(Difference{step, board_name(step) + " is missing.", printed.line});
    }
    if (auto difference = ending_difference(due, step, printed, is_cut)) return difference;
  }
  return std::nullopt;
}

PrintedGame read_printed_game(const reference::Lab& lab, const Strings& inputs, std::string_view output) {
  PrintedGame printed{steps_of(read_turns(lab, as_left_on_screen(output)), lab.rules)};
  printed.difference = first_difference(Timeline(lab, inputs), printed.steps, false);
  return printed;
}

std::string printed_outcome(const Timeline& game, const PrintedGame& printed, int step) {
  if (step >= static_cast<int>(printed.steps.size())) return "No board was printed.";
  const PrintedStep& shown = printed.steps[step];
  Strings sentences;
  if (shown.rows.empty()) sentences.emplace_back("No board was printed.");
  for (const SeenEnding& ending : shown.endings) {
    if (sentences.size() < 3) sentences.push_back(ending.text);
  }
  if (step == game.last_step() && game.result != Result::unfinished && shown.asks_again) {
    sentences.emplace_back("It asks for another move.");
  }
  return join(sentences, " ");
}

}  // namespace fourcheck
