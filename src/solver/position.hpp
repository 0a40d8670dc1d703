#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "reference/board.hpp"
#include "solver/bitboard.hpp"
#include "util/random.hpp"

namespace fourcheck {

/// A position as the player to move sees it.
template <typename Bits>
struct Position {
  Bits mine{0}, theirs{0}, playable{0};
  Bits my_threats{0}, their_threats{0};  ///< Free cells that would finish a line.
  /// Exact where the board fits 64 bits. On a larger one, two positions share a key once in 2^64.
  std::uint64_t key = 0, mirror_key = 0;
  int chips = 0;

  /// The same for a position and its mirror image.
  std::uint64_t shared_key() const { return std::min(key, mirror_key); }

  /// The cells that must be blocked, or else all that can be played.
  Bits urgent_moves() const {
    const Bits forced = their_threats & playable;
    return any_bit(forced) ? forced : playable;
  }

  /// The moves after which the other player cannot win at once.
  Bits safe_moves() const {
    return several_bits(their_threats & playable) ? Bits(0) : urgent_moves() & ~(their_threats >> 1);
  }
};

/// What is known of each cell of a board, and how a move changes a position. A cell is its bit's index.
template <typename Bits>
class BoardMap : public BitGeometry<Bits> {
 public:
  using BitGeometry<Bits>::cells;
  using BitGeometry<Bits>::index;
  using BitGeometry<Bits>::threats;

  BoardMap(const reference::Rules& rules, reference::Size size)
      : BitGeometry<Bits>(rules, size), size_(size), facts_(index(0, size.columns)), columns_(size.columns) {
    Random random(0);
    for (int column = 0; column < size.columns; ++column) {
      for (int row = 0; row < size.rows; ++row) {
        const int cell = index(row, column);
        // In 64 bits, all chips plus the first player's is a number that no other position has.
        facts_[cell].keys = sizeof(Bits) == 8 ? std::array{std::uint64_t{2} << cell, std::uint64_t{1} << cell}
                                              : std::array{random.next(), random.next()};
        facts_[index(row, size.columns - 1 - column)].mirror_keys = facts_[cell].keys;
        facts_[cell].column = column;
        columns_[column] |= single_bit<Bits>(cell);
        if ((size.rows - row) % 2 == 1) reply_rows_ |= single_bit<Bits>(cell);
      }
    }
    count_lines(rules);
  }

  int free_cells(const Position<Bits>& position) const { return size_.cells() - position.chips; }
  int column_of(int cell) const { return facts_[cell].column; }
  const Bits& whole_column_of(int cell) const { return columns_[column_of(cell)]; }
  int lines_through(int cell) const { return facts_[cell].lines; }
  /// The top row, and every second one below it: what a player gets who always plays on top of the other.
  const Bits& reply_rows() const { return reply_rows_; }

  Position<Bits> load(const reference::Board& board) const {
    Position<Bits> position{.chips = board.chip_count()};
    for (int column = 0; column < size_.columns; ++column) {
      const int height = board.height(column);
      if (height < size_.rows) position.playable |= single_bit<Bits>(index(height, column));
      for (int row = 0; row < height; ++row) {
        const int cell = index(row, column);
        const int player = board.at({row, column});
        (player == board.player_to_move() ? position.mine : position.theirs) |= single_bit<Bits>(cell);
        position.key += facts_[cell].keys[player - 1];
        position.mirror_key += facts_[cell].mirror_keys[player - 1];
      }
    }
    position.my_threats = threats(position.mine, position.theirs);
    position.their_threats = threats(position.theirs, position.mine);
    return position;
  }

  Position<Bits> after(const Position<Bits>& position, int cell) const {
    const Bits chip = single_bit<Bits>(cell);
    return {.mine = position.theirs,
            .theirs = position.mine | chip,
            .playable = (position.playable ^ chip ^ (chip << 1)) & cells(),
            .my_threats = position.their_threats & ~chip,
            .their_threats = threats(position.mine | chip, position.theirs),
            .key = position.key + facts_[cell].keys[position.chips & 1],
            .mirror_key = position.mirror_key + facts_[cell].mirror_keys[position.chips & 1],
            .chips = position.chips + 1};
  }

 private:
  struct CellFacts {
    std::array<std::uint64_t, 2> keys{}, mirror_keys{};  ///< For each player.
    int lines = 0;                                       ///< Winning lines through the cell.
    int column = 0;
  };

  void count_lines(const reference::Rules& rules) {
    const reference::Board board(size_);
    for (const auto way : {reference::k_across, reference::k_up, reference::k_rising, reference::k_falling}) {
      if (way.rows != 0 && way.columns != 0 && !rules.diagonals) continue;
      for (int start = 0; start < size_.cells(); ++start) {
        const reference::Run line{{start % size_.rows, start / size_.rows}, way, rules.connect};
        if (!board.contains(line.last())) continue;
        for (const auto cell : line.cells()) ++facts_[index(cell.row, cell.column)].lines;
      }
    }
  }

  reference::Size size_;
  std::vector<CellFacts> facts_;
  std::vector<Bits> columns_;
  Bits reply_rows_{0};
};

}  // namespace fourcheck
