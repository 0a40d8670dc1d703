#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>

#include "reference/rules.hpp"

namespace fourcheck {

__extension__ using Bits128 = unsigned __int128;

inline int count_bits(std::uint64_t bits) {
  return std::popcount(bits);
}
inline int count_bits(Bits128 bits) {
  return count_bits(static_cast<std::uint64_t>(bits)) + count_bits(static_cast<std::uint64_t>(bits >> 64));
}
template <std::size_t Count>
int count_bits(const std::bitset<Count>& bits) {
  return static_cast<int>(bits.count());
}

/// Sets of cells as bits, a column after another from the bottom up. Each column has a spare bit on top
/// that no chip ever sets, so no line runs on from one column into the next.
template <typename Bits>
class BitGeometry {
 public:
  BitGeometry(const reference::Rules& rules, reference::Size size)
      : stride_(size.rows + 1), connect_(rules.connect), diagonals_(rules.diagonals) {
    for (int column = 0; column < size.columns; ++column) {
      for (int row = 0; row < size.rows; ++row) cells_ |= bit(index(row, column));
    }
  }

  int index(int row, int column) const { return column * stride_ + row; }
  static Bits bit(int index) { return Bits(1) << index; }
  static bool any(const Bits& bits) { return bits != Bits(0); }
  static bool holds(const Bits& bits, int index) {
    if constexpr (requires { bits.test(0); }) {
      return bits[index];
    } else {
      return ((bits >> index) & 1) != 0;
    }
  }
  const Bits& cells() const { return cells_; }

  /// The cells, taken or not, where one more of `chips` would finish a line.
  Bits finishing_cells(const Bits& chips) const {
    Bits found = along(chips, 1) | along(chips, stride_);
    if (diagonals_) found |= along(chips, stride_ - 1) | along(chips, stride_ + 1);
    return found & cells_;
  }

 private:
  static constexpr int k_longest_line = 10;

  Bits along(const Bits& chips, int step) const {
    if (connect_ != 4) return along_any_length(chips, step);
    const Bits before = chips << step;
    const Bits after = chips >> step;
    const Bits two_before = before & (before << step);
    const Bits two_after = after & (after >> step);
    return (two_before & ((two_before << step) | after)) | (two_after & ((two_after >> step) | before));
  }

  /// A cell finishes a line if it has k chips just before it, and the rest just after it.
  Bits along_any_length(const Bits& chips, int step) const {
    std::array<Bits, k_longest_line> before;
    before[0] = ~Bits(0);
    for (int k = 1; k < connect_; ++k) before.at(k) = (before[k - 1] & chips) << step;
    Bits found(0);
    Bits after = ~Bits(0);
    for (int k = connect_ - 1; k >= 0; --k) {
      found |= before[k] & after;
      after = (after & chips) >> step;
    }
    return found;
  }

  Bits cells_{0};
  int stride_;
  int connect_;
  bool diagonals_;
};

}  // namespace fourcheck
