#pragma once

#include <array>
#include <set>
#include <span>

#include "model/platform.hpp"
#include "similarity/work.hpp"

namespace fourcheck {

/// How the scores of all pairs fall, among the programs of one language that are compared in one way.
struct Spread {
  static constexpr std::size_t k_bands = 101;  ///< One for each hundredth.
  using Counts = std::array<long long, k_bands>;

  std::string family;
  bool by_tokens = false;  ///< Of the pairs in which a program does not parse.
  Counts counts{};
  double threshold = 0;     ///< A pair is flagged from this score.
  double common_share = 0;  ///< See `FeatureIndex`.

  static std::size_t band_of(double score);
};

/// "Python", or "C and C++".
std::string title_of(const Spread& spread);
/// The score that `share` of the pairs are at or below, to the band.
double quantile(const Spread::Counts& counts, double share);

struct SimilarPair {
  std::size_t a = 0;  ///< Positions among the works. `a` is the lower.
  std::size_t b = 0;
  std::size_t spread = 0;
  double code = 0;   ///< The score of the code alone.
  double score = 0;  ///< With the clues.
  bool is_flagged = false;
  Strings clues{};
};

struct RankedPairs {
  /// Likeliest first: the flagged pairs, and each program's closest few. One for any two ids.
  std::vector<SimilarPair> pairs;
  std::vector<Spread> spreads;
  /// Of each set of works that flagged pairs join: those pairs, by their positions. Likeliest first.
  std::vector<std::vector<std::size_t>> clusters;
  /// The works with so little that counts that not even a twin of theirs would be flagged.
  std::set<std::size_t> too_slight;
};

/// A program is in at most about this many flagged pairs, or a class of one program would have millions.
inline constexpr std::size_t k_most_partners = 40;

/// Each work must be sketched. Their features get their weights.
RankedPairs rank_pairs(std::span<Work> works, std::span<const Work> starters, const Platform& platform);

/// A statement that two programs have.
struct Match {
  Place a;
  Place b;
  bool counts = false;  ///< It adds to their score. The handout's texts and common code do not.

  bool operator==(const Match&) const = default;
};
/// Those that stand in the same order in both.
using Region = std::vector<Match>;

/// regions.cpp. Those that add to the score of two ranked sketches, in the order of `a`.
std::vector<Region> matching_regions(const Sketch& a, const Sketch& b);

}  // namespace fourcheck
