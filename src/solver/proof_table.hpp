#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

namespace fourcheck {

/// What the player to move is after. A win also reaches the goal of a draw.
enum class Goal : std::uint8_t { draw, win };
enum class Reached : std::uint8_t { no, yes, open };

/// The goals that were proven in or out of reach. Workers share it without locks: an entry is one word that
/// is true by itself, so a race can only lose a proof.
class ProofTable {
 public:
  /// A bucket's number stands for the bits of the key that an entry has no room for.
  static constexpr int k_fewest_index_bits = 10;

  explicit ProofTable(int index_bits) : buckets_(std::size_t{1} << index_bits), shift_(64 - index_bits) {}

  Reached find(std::uint64_t key, Goal goal) const {
    std::uint64_t facts = 0;
    for (const auto& slot : buckets_[index_of(key)].slots) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      facts |= is_about(entry, key) ? entry : 0;
    }
    if ((facts & fact(goal, Reached::yes)) != 0) return Reached::yes;
    return (facts & fact(goal, Reached::no)) != 0 ? Reached::no : Reached::open;
  }

  /// Takes the place of the bucket's cheapest proof. `cost` is the number of positions that it took.
  void store(std::uint64_t key, Goal goal, Reached answer, std::uint64_t cost) {
    // Who can win can draw, and who cannot draw cannot win.
    std::uint64_t facts = fact(goal, answer) | fact(answer == Reached::yes ? Goal::draw : Goal::win, answer);
    auto& slots = buckets_[index_of(key)].slots;
    std::atomic<std::uint64_t>* target = slots.data();
    std::uint64_t cheapest = k_cost_mask;
    std::uint64_t cost_bits = static_cast<std::uint64_t>(std::bit_width(cost)) << k_fact_bits & k_cost_mask;
    for (auto& slot : slots) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      if (is_about(entry, key)) {
        target = &slot;
        facts |= entry & k_fact_mask;
        if ((entry & k_cost_mask) > cost_bits) cost_bits = entry & k_cost_mask;
        break;
      }
      if ((entry & k_cost_mask) < cheapest) {
        target = &slot;
        cheapest = entry & k_cost_mask;
      }
    }
    target->store(tag_of(key) | cost_bits | facts, std::memory_order_relaxed);
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index_of(key)]); }

  /// The key that a worker last began to search, of those that share this mark. It is only a hint.
  std::atomic<std::uint64_t>& busy_mark(std::uint64_t key) { return busy_[index_of(key) % busy_.size()]; }

 private:
  static constexpr int k_fact_bits = 4;
  static constexpr std::uint64_t k_fact_mask = (1 << k_fact_bits) - 1;
  static constexpr std::uint64_t k_cost_mask = (1 << k_fewest_index_bits) - 1 - k_fact_mask;

  struct alignas(32) Bucket {
    std::array<std::atomic<std::uint64_t>, 4> slots{};
  };

  static std::uint64_t fact(Goal goal, Reached answer) {
    return std::uint64_t{1} << (2 * static_cast<int>(goal) + static_cast<int>(answer));
  }
  /// No two keys give the same product, so a bucket and a tag together name one key.
  static std::uint64_t scrambled(std::uint64_t key) { return key * 0x9E3779B97F4A7C15; }
  static std::uint64_t tag_of(std::uint64_t key) { return scrambled(key) << k_fewest_index_bits; }
  static bool is_about(std::uint64_t entry, std::uint64_t key) {
    return (entry ^ tag_of(key)) >> k_fewest_index_bits == 0;
  }
  std::size_t index_of(std::uint64_t key) const { return scrambled(key) >> shift_; }

  std::vector<Bucket> buckets_;
  int shift_;
  alignas(64) std::array<std::atomic<std::uint64_t>, 1024> busy_{};
};

}  // namespace fourcheck
