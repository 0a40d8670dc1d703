#pragma once

#include <cstdint>
#include <vector>

#include "reference/rules.hpp"

namespace reference {

/// Row 0 is the bottom row and column 0 the leftmost.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

/// One step along a line of cells.
struct Direction {
  int rows = 0;
  int columns = 0;

  bool operator==(const Direction&) const = default;
};

inline constexpr Direction k_across{0, 1};
inline constexpr Direction k_up{1, 0};
inline constexpr Direction k_rising{1, 1};
inline constexpr Direction k_falling{-1, 1};

/// The cell `count` steps from `from`; a negative count walks backwards.
inline Cell step(Cell from, Direction direction, int count = 1) {
  return {from.row + direction.rows * count, from.column + direction.columns * count};
}

/// Adjacent chips of one player in a straight line.
struct Run {
  Cell first;
  Direction direction;
  int length = 0;

  Cell last() const { return step(first, direction, length - 1); }
  std::vector<Cell> cells() const;
};

/// The grid. Each cell holds 0 when empty, or the number of the player whose chip is in it.
///
/// The labs' required functions are its operations: the constructor is `get_initial_board`, and
/// `print_board` is in dialogue.hpp.
class Board {
 public:
  Board() = default;
  explicit Board(Size size);

  Size size() const { return size_; }
  int rows() const { return size_.rows; }
  int columns() const { return size_.columns; }
  int chip_count() const { return chip_count_; }
  int player_to_move() const { return chip_count_ % 2 + 1; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.column >= 0 && cell.column < columns();
  }
  /// The player in `cell`. Cells off the board count as empty, so a scan cannot go out of bounds.
  int at(Cell cell) const { return contains(cell) ? cells_[index(cell)] : 0; }
  /// The number of chips in a column, which is also the row where the next one lands.
  int height(int column) const { return heights_.at(column); }
  bool has_room(int column) const { return height(column) < rows(); }

  /// Empties every cell.
  void initialize_board();
  /// Drops a chip and returns the row where it landed, or -1 if the column is full.
  int insert_chip(int column, int player);
  /// Takes back the top chip of a column that has one.
  void remove_chip(int column);
  /// Whether the chip in `cell` is part of a winning line: `check_if_winner` in Connect-Four.
  bool is_win_state(Cell cell, const Rules& rules) const { return winning_run(cell, rules).has_value(); }
  bool is_board_full() const { return chip_count_ == size_.cells(); }

  /// The run that holds `cell`; its length is 0 if the cell is empty.
  Run run_through(Cell cell, Direction direction) const {
    Run run{cell, direction, 0};
    const int player = at(cell);
    if (player == 0) return run;
    // The chip may have filled a gap, so walk back to where the run starts before counting.
    while (at(step(run.first, direction, -1)) == player) run.first = step(run.first, direction, -1);
    while (at(step(run.first, direction, run.length)) == player) ++run.length;
    return run;
  }
  std::optional<Run> winning_run(Cell cell, const Rules& rules) const;

  bool operator==(const Board&) const = default;

 private:
  int index(Cell cell) const { return cell.row * columns() + cell.column; }

  Size size_;
  std::vector<std::uint8_t> cells_;
  std::vector<int> heights_;
  int chip_count_ = 0;
};

}  // namespace reference
