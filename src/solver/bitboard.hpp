#pragma once

// Sets of cells as bits, in a machine word if the board fits one, and in a std::bitset if not.

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <memory>

#include "reference/rules.hpp"

namespace fourcheck {

__extension__ using Bits128 = unsigned __int128;

template <typename Bits>
inline constexpr bool k_is_word = sizeof(Bits) <= sizeof(Bits128);

/// Reading the clock costs as much as a position of a small board.
template <typename Bits>
inline constexpr std::uint64_t k_positions_per_clock_reading = k_is_word<Bits> ? 256 : 1;

template <typename Bits>
Bits single_bit(int index) {
  return Bits(1) << index;
}

template <typename Bits>
bool any_bit(const Bits& bits) {
  return bits != Bits(0);
}

template <typename Bits>
bool has_bit(const Bits& bits, int index) {
  if constexpr (k_is_word<Bits>) {
    return ((bits >> index) & 1) != 0;
  } else {
    return bits[index];
  }
}

template <typename Bits>
bool several_bits(const Bits& bits) {
  if constexpr (k_is_word<Bits>) {
    return (bits & (bits - 1)) != 0;
  } else {
    return bits.count() > 1;
  }
}

/// The sets that are counted are small, and not every x86-64 has an instruction for it.
template <typename Bits>
int count_bits(const Bits& bits) {
  if constexpr (k_is_word<Bits>) {
    int count = 0;
    for (Bits rest = bits; rest != 0; rest &= rest - 1) ++count;
    return count;
  } else {
    return static_cast<int>(bits.count());
  }
}

/// Clears the lowest bit of a set that has one, and returns its index.
template <typename Bits>
int take_lowest_bit(Bits& bits) {
  int index = 0;
  if constexpr (k_is_word<Bits>) {
    if constexpr (sizeof(Bits) > 8) index = static_cast<std::uint64_t>(bits) == 0 ? 64 : 0;
    index += std::countr_zero(static_cast<std::uint64_t>(bits >> index));
    bits &= bits - 1;
  } else {
    while (!bits[index]) ++index;
    bits[index] = false;
  }
  return index;
}

/// A column after another from the bottom up. Each column has a spare bit on top that no chip ever sets,
/// so no line runs on from one column into the next.
template <typename Bits>
class BitGeometry {
 public:
  BitGeometry(const reference::Rules& rules, reference::Size size)
      : stride_(size.rows + 1), connect_(rules.connect), diagonals_(rules.diagonals) {
    for (int column = 0; column < size.columns; ++column) {
      for (int row = 0; row < size.rows; ++row) cells_ |= single_bit<Bits>(index(row, column));
    }
  }

  int index(int row, int column) const { return column * stride_ + row; }
  const Bits& cells() const { return cells_; }

  /// The free cells where one more of `own` would finish a line.
  Bits threats(const Bits& own, const Bits& other) const {
    const Bits found = connect_ == 4 ? in_every_direction([&](int step) { return gaps_in_fours(own, step); })
                                     : in_every_direction([&](int step) { return gaps_in_lines(own, step); });
    return found & cells_ & ~(own | other);
  }

  bool has_line(const Bits& chips) const {
    if (connect_ != 4) return any_bit(in_every_direction([&](int step) { return line_starts(chips, step); }));
    return any_bit(in_every_direction([&](int step) -> Bits {
      const Bits pairs = chips & (chips >> step);
      return pairs & (pairs >> step >> step);
    }));
  }

 private:
  template <typename Along>
  Bits in_every_direction(const Along& along) const {
    Bits found = along(1) | along(stride_);
    if (diagonals_) found |= along(stride_ - 1) | along(stride_ + 1);
    return found;
  }

  static Bits gaps_in_fours(const Bits& chips, int step) {
    const Bits before = chips << step;
    const Bits after = chips >> step;
    const Bits two_before = before & (before << step);
    const Bits two_after = after & (after >> step);
    return (two_before & ((two_before << step) | after)) | (two_after & ((two_after >> step) | before));
  }

  /// Every cell of the lines that lack at most one chip.
  Bits gaps_in_lines(const Bits& chips, int step) const {
    Bits whole = chips;
    Bits nearly = cells_;
    for (int length = 1; length < connect_; ++length) {
      whole >>= step;
      nearly = (chips & (nearly >> step)) | (cells_ & whole);
      whole &= chips;
    }
    for (int length = 1; length < connect_; ++length) nearly |= nearly << step;
    return nearly;
  }

  Bits line_starts(const Bits& chips, int step) const {
    Bits starts = chips;
    for (int length = 1; length < connect_; ++length) starts &= starts >> step;
    return starts;
  }

  Bits cells_{0};
  int stride_;
  int connect_;
  bool diagonals_;
};

/// A `Kind<Bits>` with the narrowest bits that hold a board of this size.
template <typename Base, template <typename> class Kind, typename... Rest>
std::unique_ptr<Base> make_for_size(const reference::Rules& rules, reference::Size size,
                                    const Rest&... rest) {
  constexpr std::size_t k_most_bits = std::size_t{reference::k_longest_side + 1} * reference::k_longest_side;
  // A word must also be wider than a step from one column to the next.
  const int bits = (size.rows + 1) * std::max(size.columns, 2);
  if (bits <= 64) return std::make_unique<Kind<std::uint64_t>>(rules, size, rest...);
  if (bits <= 128) return std::make_unique<Kind<Bits128>>(rules, size, rest...);
  if (bits <= 704) return std::make_unique<Kind<std::bitset<704>>>(rules, size, rest...);
  if (bits <= 4096) return std::make_unique<Kind<std::bitset<4096>>>(rules, size, rest...);
  return std::make_unique<Kind<std::bitset<k_most_bits>>>(rules, size, rest...);
}

}  // namespace fourcheck
