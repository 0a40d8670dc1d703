#pragma once

#include <cstdint>
#include <vector>

namespace fourcheck {

/// The transposition table: what earlier searches found out about a position.
class PositionTable {
 public:
  enum class Bound : std::uint8_t { none, at_least, at_most, exact };

  struct Entry {
    std::uint64_t key = 0;
    std::int32_t score = 0;
    std::uint16_t depth = 0;
    std::uint8_t column = 0;
    Bound bound = Bound::none;
  };

  explicit PositionTable(int index_bits) : entries_(std::size_t{1} << index_bits), shift_(64 - index_bits) {}

  const Entry* find(std::uint64_t key) const {
    const Entry* pair = &entries_[slot(key)];
    if (pair[0].key == key && pair[0].bound != Bound::none) return &pair[0];
    return pair[1].key == key && pair[1].bound != Bound::none ? &pair[1] : nullptr;
  }

  /// Of each two slots, one keeps the deepest search, which cost most, and the other the latest.
  void store(const Entry& entry) {
    Entry* pair = &entries_[slot(entry.key)];
    pair[pair[0].key == entry.key || entry.depth >= pair[0].depth ? 0 : 1] = entry;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[slot(key)]); }

 private:
  std::size_t slot(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15) >> shift_ & ~std::size_t{1}; }

  std::vector<Entry> entries_;
  int shift_;
};

}  // namespace fourcheck
