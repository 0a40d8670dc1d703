#pragma once

#include <array>
#include <optional>

namespace reference {

/// No board may have a longer side, even in a lab that sets no limit of its own.
inline constexpr int k_longest_side = 200;

struct Size {
  int rows = 0;
  int columns = 0;

  int cells() const { return rows * columns; }
  bool operator==(const Size&) const = default;
};

/// How a lab's game is played. The defaults are Connect-Four's.
struct Rules {
  int connect = 4;  ///< Adjacent chips needed to win.
  bool diagonals = false;
  int min_side = 4;
  int max_side = k_longest_side;
  std::optional<Size> fixed_size{};  ///< When set, the program does not ask for the size.
  int first_column = 0;              ///< What a player types for the leftmost column.
  bool validates_input = false;      ///< Whether bad input gets an error line and a new prompt.
  std::array<char, 2> chips = {'x', 'o'};
  char empty = '-';

  /// The symbol of player 1 or 2, or of an empty cell for 0.
  char symbol(int player) const { return player == 0 ? empty : chips.at(player - 1); }
};

}  // namespace reference
