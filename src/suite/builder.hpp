#pragma once

#include <optional>

#include "reference/board.hpp"
#include "util/random.hpp"

namespace fourcheck {

/// A position to reach. Cells that it does not name may hold anything.
struct Plan {
  reference::Size size;
  int player = 1;                      ///< Who moves last.
  std::vector<reference::Cell> own{};  ///< That player's chips; the first is the last move.
  std::vector<reference::Cell> other{};
  std::vector<reference::Cell> empty{};
  bool wins = false;  ///< Whether the last move wins. No earlier one does.
  bool fills_board = false;
  bool is_a_diagonal = false;  ///< Whether the last move may make a diagonal that does not win.
};

/// The columns of a short legal game that reaches the plan, if one is found. So that it tests one thing,
/// it holds no diagonal by chance, and where the board has room no other pattern that is taken for a win.
std::optional<std::vector<int>> build_game(const Plan& plan, const reference::Rules& rules, Random& random);

}  // namespace fourcheck
