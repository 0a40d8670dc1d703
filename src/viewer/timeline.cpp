#include "viewer/timeline.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck {

using reference::Result;

Timeline::Timeline(const reference::Lab& lab, const Strings& inputs, const Strings& names)
    : players{"Player 1", "Player 2"}, refusals(1) {
  reference::Session session(lab);
  for (const std::string& line : inputs) {
    if (session.is_over()) break;
    if (!session.refusal_of(line) && session.stage() == reference::Stage::again &&
        !session.question()->is_an_exit(line))
      refusals.assign(1, {});
    const std::size_t step = session.moves().size() + (session.stage() == reference::Stage::move ? 1 : 0);
    refusals.resize(step + 1);
    if (session.refusal_of(line))
      refusals[step].push_back(fmt::format("{} was refused: {}.", quote(line), session.explain(line)));
    session.type(line);
  }
  rules = session.rules();
  for (std::size_t i = 0; i < players.size(); ++i) {
    const std::string_view name = trim(i < names.size() ? names[i] : session.facts().names.at(i));
    if (!name.empty()) players[i] = visible_line(name, 80);
  }
  size = session.board().size();
  moves = session.moves();
  result = session.result();
  // Lines refused after the last move lead to no further step.
  refusals.resize(std::max(refusals.size(), moves.size() + 1));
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
