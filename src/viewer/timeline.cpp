#include "viewer/timeline.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck {

using reference::Result;

Timeline::Timeline(const reference::Lab& lab, const Strings& inputs, const Strings& names)
    : rules(lab.rules), players{"Player 1", "Player 2"}, refusals(1) {
  for (std::size_t i = 0; i < names.size() && i < players.size(); ++i) {
    if (!trim(names[i]).empty()) players[i] = visible_line(trim(names[i]), 80);
  }
  reference::Session session(lab);
  for (const std::string& line : inputs) {
    if (session.stage() == reference::Stage::over) break;
    const std::size_t step = session.stage() == reference::Stage::move ? session.moves().size() + 1 : 0;
    refusals.resize(step + 1);
    if (const auto refusal = session.type(line)) {
      refusals[step].push_back(fmt::format("{} was refused: {}.", quote(line), session.explain(*refusal)));
    }
  }
  size = session.board().size();
  moves = session.moves();
  result = session.result();
  // Lines refused after the last move lead to no further step.
  if (refusals.size() > moves.size() + 1) {
    for (const std::string& sentence : refusals.back()) refusals[moves.size()].push_back("Then " + sentence);
    refusals.pop_back();
  }

  if (result != Result::player_1 && result != Result::player_2) return;
  for (const auto direction :
       {reference::k_across, reference::k_up, reference::k_rising, reference::k_falling}) {
    const reference::Run run = session.board().run_through(moves.back(), direction);
    const bool is_diagonal = direction.rows != 0 && direction.columns != 0;
    if (run.length >= rules.connect && (rules.diagonals || !is_diagonal)) winning_runs.push_back(run);
  }
}

Strings Timeline::rows_at(int step) const {
  Strings rows(size.rows, std::string(size.columns, rules.empty));
  for (int move = 1; move <= step; ++move) {
    const reference::Cell cell = moves.at(move - 1);
    rows[size.rows - 1 - cell.row][cell.column] = rules.symbol(player_of(move));
  }
  return rows;
}

std::string Timeline::caption(int step) const {
  if (size.cells() == 0) return "The game has no board yet.";
  if (step == 0) return fmt::format("An empty board, {} rows by {} columns.", size.rows, size.columns);
  const int player = player_of(step);
  return fmt::format("Move {}: {} ({}) plays column {}.", step, players[player - 1], rules.symbol(player),
                     typed_column(step));
}

std::string Timeline::outcome(int step) const {
  if (step != last_step()) return "";
  if (result == Result::unfinished) return "The game is unfinished.";
  if (result == Result::draw) return "The game is a draw.";
  return players[result == Result::player_1 ? 0 : 1] + " wins.";
}

Strings shown_board(const Timeline& game, const ShownGame& shown, int step) {
  if (step >= std::ssize(shown.steps)) return {};
  return shown.steps[step].has_right_board ? game.rows_at(step) : shown.steps[step].other_board;
}

std::string shown_outcome(const Timeline& game, const ShownGame& shown, int step) {
  const std::string said = step < std::ssize(shown.steps) ? shown.steps[step].said : "";
  return std::string(
      trim((shown_board(game, shown, step).empty() ? "No board could be found. " : "") + said));
}

}  // namespace fourcheck
