#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace fourcheck {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
/// games on every machine.
class Random {
 public:
  /// Each `stream` of one seed is a sequence of its own.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next();
  }

  std::uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15); }
  static std::uint64_t scrambled(std::uint64_t mixed) {
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }
  int below(std::size_t bound) { return static_cast<int>(next() % bound); }
  int between(int low, int high) { return low + below(high - low + 1); }

  template <typename Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

 private:
  std::uint64_t state_;
};

}  // namespace fourcheck
