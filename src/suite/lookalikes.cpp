#include "suite/lookalikes.hpp"

#include <algorithm>
#include <bit>

#include "util/text.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr Direction k_left{0, -1};
constexpr Direction k_down{-1, 0};

/// Counts the chips of a pattern, and lists them if asked to.
class Finder {
 public:
  Finder(const Board& board, Cell cell, const Rules& rules, std::vector<Cell>* found)
      : board_(board), cell_(cell), rules_(rules), player_(board.at(cell)), found_(found) {}

  bool shows(unsigned pattern) const {
    const Cell left{cell_.row, 0};
    const Cell right{cell_.row, board_.columns() - 1};
    const Cell bottom{0, cell_.column};
    const Cell top{board_.rows() - 1, cell_.column};
    const int needed = rules_.connect;
    switch (pattern) {
      case lookalike::rising:
        return !rules_.diagonals && run(k_rising) >= needed;
      case lookalike::falling:
        return !rules_.diagonals && run(k_falling) >= needed;
      case lookalike::scattered_in_row:
        return count(left, k_across, false) >= needed;
      case lookalike::scattered_in_column:
        return count(bottom, k_up, false) >= needed;
      case lookalike::pairs_in_row:
        return count(left, k_across, true) >= needed - 1;
      case lookalike::pairs_in_column:
        return count(bottom, k_up, true) >= needed - 1;
      case lookalike::short_row:
        return run(k_across) == needed - 1;
      case lookalike::short_column:
        return run(k_up) == needed - 1;
      case lookalike::short_diagonal:
        return rules_.diagonals &&
               (quietly(k_rising) == needed - 1 ? run(k_rising) : run(k_falling)) == needed - 1;
      case lookalike::wrapped_row:
        return joins(right, left, k_across);
      case lookalike::wrapped_column:
        return joins(top, bottom, k_up);
      case lookalike::into_row_above:
        return joins(right, step(left, k_up), k_across) || joins(step(right, k_down), left, k_across);
      case lookalike::into_row_below:
        return joins(right, step(left, k_down), k_across) || joins(step(right, k_up), left, k_across);
      case lookalike::into_column_right:
        return joins(top, step(bottom, k_across), k_up) || joins(step(top, k_left), bottom, k_up);
      case lookalike::into_column_left:
        return joins(top, step(bottom, k_left), k_up) || joins(step(top, k_across), bottom, k_up);
      case lookalike::top_then_left:
        return add_up(top, k_down, left, k_across);
      case lookalike::bottom_then_left:
        return add_up(bottom, k_up, left, k_across);
      case lookalike::right_then_bottom:
        return add_up(right, k_left, bottom, k_up);
      case lookalike::right_then_top:
        return add_up(right, k_left, top, k_down);
      case lookalike::corner:
        return run(k_across) + run(k_up) - 1 >= needed;
      case lookalike::mixed_row:
        return filled(cell_, k_left) + filled(step(cell_, k_across), k_across) >= needed;
      case lookalike::mixed_column:
        return filled(cell_, k_down) >= needed;
      default:
        return false;
    }
  }

 private:
  void take(Cell cell) const {
    if (found_ != nullptr && !has(*found_, cell)) found_->push_back(cell);
  }

  int quietly(Direction direction) const { return board_.run_through(cell_, direction).length; }

  int run(Direction direction) const {
    const Run found = board_.run_through(cell_, direction);
    for (int i = 0; i < found.length; ++i) take(step(found.first, direction, i));
    return found.length;
  }

  int count(Cell from, Direction direction, bool only_pairs) const {
    int total = 0;
    for (Cell cell = from; board_.contains(cell); cell = step(cell, direction)) {
      if (board_.at(cell) != player_ || (only_pairs && board_.at(step(cell, direction)) != player_)) continue;
      ++total;
      take(cell);
      if (only_pairs) take(step(cell, direction));
    }
    return total;
  }

  int filled(Cell from, Direction direction) const {
    int length = 0;
    for (; board_.at(step(from, direction, length)) != 0; ++length) take(step(from, direction, length));
    return length;
  }

  int stretch(Cell from, Direction direction) const {
    int length = 0;
    while (board_.at(step(from, direction, length)) == player_) ++length;
    return length;
  }

  bool add_up(Cell one, Direction one_way, Cell other, Direction other_way,
              bool needs_the_chip = false) const {
    const int first = stretch(one, one_way);
    const int second = first > 0 ? stretch(other, other_way) : 0;
    if (second == 0 || first + second < rules_.connect) return false;
    std::vector<Cell> cells = Run{one, one_way, first}.cells();
    for (const Cell cell : Run{other, other_way, second}.cells()) cells.push_back(cell);
    if (needs_the_chip && !has(cells, cell_)) return false;
    for (const Cell cell : cells) take(cell);
    return true;
  }

  /// A run that stops at `end` and one that starts at `start`.
  bool joins(Cell end, Cell start, Direction direction) const {
    return add_up(end, {-direction.rows, -direction.columns}, start, direction, true);
  }

  const Board& board_;
  Cell cell_;
  const Rules& rules_;
  int player_;
  std::vector<Cell>* found_;
};

}  // namespace

// Building games spends most of its time here, and flattening gives each pattern code for its own directions.
[[gnu::flatten]] unsigned lookalikes_at(const Board& board, Cell cell, const Rules& rules, unsigned wanted) {
  const Finder finder(board, cell, rules, nullptr);
  unsigned found = 0;
  for (unsigned left = wanted & (2 * lookalike::mixed_column - 1); left != 0; left &= left - 1) {
    const unsigned pattern = 1U << std::countr_zero(left);
    if (finder.shows(pattern)) found |= pattern;
  }
  return found;
}

bool passes_a_lookalike(Size size, const std::vector<int>& columns, const Rules& rules) {
  Board board(size);
  return std::ranges::any_of(columns, [&](int column) {
    const Cell cell{board.insert_chip(column, board.player_to_move()), column};
    return lookalikes_at(board, cell, rules, lookalike::avoided) != 0 && !board.is_win_state(cell, rules);
  });
}

std::vector<Cell> cells_of_lookalike(const Board& board, Cell cell, const Rules& rules, unsigned pattern) {
  std::vector<Cell> cells;
  if (!Finder(board, cell, rules, &cells).shows(pattern)) cells.clear();
  return cells;
}

}  // namespace fourcheck
