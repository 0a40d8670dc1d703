#pragma once

#include <algorithm>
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

struct Range {
  int min = 0;
  int max = k_longest_side;

  bool holds(long long number) const { return number >= min && number <= max; }
  bool operator==(const Range&) const = default;
};

/// Which side of the board a typed winning length may not pass.
enum class LengthLimit { none, shorter_side, longer_side };

/// How a lab's game is played. The defaults are Connect-Four's.
///
/// Where a lab asks for the winning length or the chips, its rules hold the usual answers, and
/// `Session::rules` those of one game.
struct Rules {
  int connect = 4;  ///< Adjacent chips needed to win.
  bool diagonals = false;
  int min_side = 4;
  int max_side = k_longest_side;
  std::optional<Size> fixed_size{};  ///< When set, the program does not ask for the size.
  int first_column = 0;              ///< What a player types for the leftmost column.
  bool validates_input = false;      ///< Whether the lab has an error for any bad input.
  std::array<char, 2> chips = {'x', 'o'};
  char empty = '-';
  Range lengths{2};  ///< The winning lengths that may be given.
  LengthLimit length_limit = LengthLimit::none;
  /// In place of `min_side` and `max_side`, for a side that has limits of its own.
  std::optional<Range> own_rows{};
  std::optional<Range> own_columns{};

  /// The sizes that may be given.
  Range rows() const { return own_rows.value_or(Range{min_side, max_side}); }
  Range columns() const { return own_columns.value_or(Range{min_side, max_side}); }
  /// Gives a side limits of its own, to be changed.
  Range& own_range(bool of_rows) {
    return of_rows ? own_rows.emplace(rows()) : own_columns.emplace(columns());
  }

  /// The symbol of player 1 or 2, or of an empty cell for 0.
  char symbol(int player) const { return player == 0 ? empty : chips.at(player - 1); }

  /// The nearest size on which a game of `connect` in a row can be set up. A lone row or column cannot be
  /// told from other text, so no side is 1.
  Size nearest_size(Size wanted) const {
    const int least = std::max(2, length_limit == LengthLimit::none ? 0 : connect);
    const auto fit = [least](int side, Range range) {
      return std::min(std::max({side, least, range.min}), range.max);
    };
    return fixed_size.value_or(Size{fit(wanted.rows, rows()), fit(wanted.columns, columns())});
  }
  Size smallest_size() const { return nearest_size({}); }
};

}  // namespace reference
