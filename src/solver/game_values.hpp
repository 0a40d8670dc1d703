#pragma once

#include <optional>
#include <vector>

#include "solver/solver.hpp"

namespace fourcheck {

/// What is proven of one position. Every outlook is for the player to move; after a win, that is the loser.
struct JudgedPosition {
  Outlook outlook = Outlook::unknown;
  /// What playing each column leads to. A full column has nothing, nor has any once the game is over.
  std::vector<std::optional<Outlook>> columns{};

  /// The most central column that is proven to keep `outlook`.
  std::optional<int> best_column() const;
};

struct ThinkingTime {
  double seconds_in_all = 0;
  double seconds_a_position = 0;
};

/// Proves what it can of each position of a game, from the empty board to the one after the last of `moves`,
/// which are columns counted from 0. The positions' own values come first, and their columns' after.
std::vector<JudgedPosition> judge_positions(Solver& solver, const reference::Rules& rules,
                                            reference::Size size, const std::vector<int>& moves,
                                            ThinkingTime time);

}  // namespace fourcheck
