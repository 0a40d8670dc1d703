#pragma once

#include <span>

#include "similarity/starter.hpp"

namespace fourcheck {

/// A program with less weight is scored as if it had this much, so a few lines alone never score high.
inline constexpr double k_least_weight = 50;

/// Finds the programs that share features with one, and weighs each feature by how few others have it.
class FeatureIndex {
 public:
  struct Entry {
    Sketch* sketch;  ///< Its features get their weights.
    bool is_in_class;
  };

  FeatureIndex(std::span<const Entry> entries, const FeatureSet& starter);

  /// From 0 to 1, by entry. Only features that have weight are looked up.
  std::vector<double> scores(std::size_t entry) const;
  /// The same for entries that are versions of one program.
  std::size_t kin_of(std::size_t entry) const { return kin_[entry]; }
  std::size_t kin_count() const { return versions_.size(); }
  /// The share of the class's features that nearly all of it has, starter code aside.
  double common_share() const { return common_share_; }

 private:
  using Numbers = std::vector<std::uint32_t>;

  void drop_what_most_have(std::span<const Entry> entries);
  void find_kin();
  void weigh();

  std::vector<Numbers> features_;  ///< By entry.
  std::vector<Numbers> holders_;   ///< By feature.
  std::vector<float> weights_;     ///< By feature.
  std::vector<double> totals_;     ///< By entry.
  std::vector<std::size_t> kin_;
  std::vector<Numbers> versions_;  ///< By kin: its entries.
  double common_share_ = 0;
};

}  // namespace fourcheck
