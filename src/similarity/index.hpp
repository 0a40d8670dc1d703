#pragma once

#include <span>

#include "model/platform.hpp"
#include "similarity/starter.hpp"

namespace fourcheck {

/// Finds the programs that share features with one, and weighs each feature by how few others have it. No
/// result depends on the order of the entries.
class FeatureIndex {
 public:
  struct Entry {
    Sketch* sketch;  ///< Its features get their weights.
    bool is_in_class;
  };
  struct Likeness {
    double score = 0;
    double kinship = 0;  ///< From 0 to 1: how surely the two are versions of one program.
  };

  FeatureIndex(std::span<const Entry> entries, const FeatureSet& starter, const Platform& platform);

  /// By entry, itself included.
  std::vector<Likeness> likeness_to(std::size_t entry) const;
  /// How many different programs these entries are, when versions of one count as one.
  double count_different(std::span<const std::uint32_t> entries) const;
  /// Of all entries.
  double count_different() const;
  /// The share of the class's features that most of it has, starter code aside.
  double common_share() const { return common_share_; }

 private:
  using Numbers = std::vector<std::uint32_t>;

  void drop_what_most_have(std::span<const Entry> entries);
  void weigh();

  std::vector<Numbers> features_;  ///< By entry.
  std::vector<Numbers> holders_;   ///< By feature.
  std::vector<double> weights_;    ///< By feature.
  std::vector<double> totals_;     ///< By entry.
  std::vector<double> versions_;   ///< By entry: how many there are of it, itself included.
  double common_share_ = 0;
};

}  // namespace fourcheck
