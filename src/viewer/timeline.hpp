#pragma once

#include <string>
#include <vector>

#include "model/shown.hpp"
#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// A game as the reference played it, ready to be shown. A *step* is the position after that many moves.
struct Timeline {
  /// Lines that the lab cannot take, or that come after the end, are passed over. Of several games in one
  /// run, it has the last.
  Timeline(const reference::Lab& lab, const Strings& inputs, const Strings& names = {});

  int last_step() const { return static_cast<int>(moves.size()); }
  static int player_of(int move) { return (move + 1) % 2 + 1; }
  /// What a player types for the column of a move, counted from 1.
  int typed_column(int move) const { return moves.at(move - 1).column + rules.first_column; }
  /// The lab's symbols, top row first.
  Strings rows_at(int step) const;
  /// "Move 3: Player 1 (x) plays column 0."
  std::string caption(int step) const;
  /// "Player 1 wins.", or nothing before the last step.
  std::string outcome(int step) const;

  reference::Rules rules;
  reference::Size size;  ///< 0 by 0 if the input stops before the board is made.
  Strings players;       ///< Always two, safe to show.
  std::vector<reference::Cell> moves;
  std::vector<reference::Run> winning_runs;
  reference::Result result = reference::Result::unfinished;
  /// For each step, a sentence on each line that was refused on the way to it.
  std::vector<Strings> refusals;
};

/// The board that a program showed at a step; it has no rows if it showed none.
Strings shown_board(const Timeline& game, const ShownGame& shown, int step);
/// What it did there besides print a board, in a sentence; often nothing.
std::string shown_outcome(const Timeline& game, const ShownGame& shown, int step);

}  // namespace fourcheck
