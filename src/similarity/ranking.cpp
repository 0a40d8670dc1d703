#include "similarity/ranking.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <set>

#include "lab/languages.hpp"
#include "similarity/index.hpp"

namespace fourcheck {
namespace {

// A small class says little about what is common, so independent programs score higher in it. Sizes count
// different programs. docs/performance.md has the measurements.
constexpr double k_small_class = 10;
constexpr double k_small_class_threshold = 0.8;
constexpr double k_large_class = 30;
constexpr double k_large_class_threshold = 0.5;
constexpr double k_highest_threshold = 0.9;
constexpr std::size_t k_closest_kept = 5;
/// A clue adds this times `code * (1 - code)`, which is nothing where no code matches.
constexpr double k_lift_for_a_clue = 0.2;
constexpr std::size_t k_most_clues_counted = 2;
/// A clue is rare if no more programs than the pair, or than one in this many, have it.
constexpr std::size_t k_rare_one_in = 25;

double rounded(double score) {
  return std::round(1000 * score) / 1000;
}

double threshold_for(double programs, const Spread::Counts& unrelated) {
  const double few = std::clamp((k_large_class - programs) / (k_large_class - k_small_class), 0.0, 1.0);
  const double least = std::lerp(k_large_class_threshold, k_small_class_threshold, few);
  // Tukey's fence for values that are far out. It matters where the lab leaves students little choice.
  const double upper = quantile(unrelated, 0.75);
  const double fence = few == 1 ? 0 : upper + 3 * (upper - quantile(unrelated, 0.25));
  return std::round(100 * std::clamp(fence, least, k_highest_threshold)) / 100;
}

/// Ranks the programs of one language that are compared in one way.
class Round {
 public:
  Round(std::span<Work> works, std::vector<std::size_t> members, bool by_tokens, const FeatureSet& starter,
        const Platform& platform)
      : works_(works),
        members_(std::move(members)),
        by_tokens_(by_tokens),
        platform_(platform),
        index_(entries(), starter, platform) {
    std::map<std::string, int> owners;
    std::vector<std::uint32_t> graded;
    for (std::uint32_t at = 0; at < members_.size(); ++at) {
      owners_.push_back(owners.emplace(work(at).owner, owners.size()).first->second);
      if (work(at).clues) graded.push_back(at);
      for (const Clue& clue : work(at).clues.value_or(std::vector<Clue>{}))
        with_clue_[clue.key].push_back(at);
    }
    graded_ = std::ssize(graded);
    const double most = std::max(2.0, index_.count_different(graded) / k_rare_one_in);
    std::erase_if(with_clue_, [&](const auto& entry) {
      return index_.count_different(entry.second) > most + 0.01 ||
             std::ssize(entry.second) > std::max(2LL, graded_ / 2);
    });
  }

  void add_to(RankedPairs& ranking) const {
    std::vector<Tally> tallies(platform_.workers());
    std::vector<Scored> closest(members_.size());
    platform_.for_each(members_.size(),
                       [&](std::size_t at, int worker) { closest[at] = closest_to(at, tallies[worker]); });
    Spread spread{work(0).family(), by_tokens_, {}, 0, index_.common_share()};
    Spread::Counts unrelated{};
    for (const Tally& tally : tallies) {
      std::ranges::transform(spread.counts, tally.all, spread.counts.begin(), std::plus());
      std::ranges::transform(unrelated, tally.unrelated, unrelated.begin(), std::plus());
    }
    spread.threshold = threshold_for(index_.count_different(), unrelated);
    for (const Tally& tally : tallies) {
      for (const auto& [at, best] : tally.against_a_twin) {
        if (best < spread.threshold) ranking.too_slight.insert(members_[at]);
      }
    }
    if (spread.counts == Spread::Counts{}) return;
    for (std::size_t at = 0; at < members_.size(); ++at) {
      for (std::size_t rank = 0; rank < closest[at].size(); ++rank) {
        SimilarPair pair = pair_of(at, closest[at][rank].first, closest[at][rank].second);
        pair.spread = ranking.spreads.size();
        pair.is_flagged = pair.score >= spread.threshold;
        if (pair.is_flagged || rank < k_closest_kept) ranking.pairs.push_back(std::move(pair));
      }
    }
    ranking.spreads.push_back(std::move(spread));
  }

 private:
  using Scored = std::vector<std::pair<std::size_t, double>>;
  struct Tally {
    Spread::Counts all{};
    Spread::Counts unrelated{};  ///< Without pairs of versions of one program.
    Scored against_a_twin{};
  };

  const Work& work(std::size_t at) const { return works_[members_[at]]; }

  std::vector<FeatureIndex::Entry> entries() const {
    std::vector<FeatureIndex::Entry> entries;
    for (const std::size_t at : members_) {
      Work& one = works_[at];
      entries.push_back({one.by_tree && !by_tokens_ ? &*one.by_tree : &one.by_tokens, one.is_in_class()});
    }
    return entries;
  }

  bool is_pair(std::size_t a, std::size_t b) const {
    return owners_[a] != owners_[b] && (work(a).is_in_class() || work(b).is_in_class()) &&
           (!by_tokens_ || !work(a).by_tree || !work(b).by_tree);
  }

  /// Counts each pair from its lower side.
  Scored closest_to(std::size_t at, Tally& tally) const {
    const std::vector<FeatureIndex::Likeness> all = index_.likeness_to(at);
    if (!by_tokens_ || !work(at).by_tree) tally.against_a_twin.emplace_back(at, rounded(all[at].score));
    Scored scores;
    for (std::size_t other = 0; other < all.size(); ++other) {
      if (!is_pair(at, other)) continue;
      const double score = rounded(all[other].score);
      if (score > 0) scores.emplace_back(other, score);
      if (other < at) continue;
      ++tally.all[Spread::band_of(score)];
      if (all[other].kinship < 1) ++tally.unrelated[Spread::band_of(score)];
    }
    const auto end = scores.begin() + static_cast<long>(std::min(scores.size(), k_most_partners));
    std::partial_sort(scores.begin(), end, scores.end(), [](const auto& a, const auto& b) {
      return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    return {scores.begin(), end};
  }

  SimilarPair pair_of(std::size_t one, std::size_t other, double code) const {
    const auto [a, b] = std::minmax(one, other);
    SimilarPair pair{.a = members_[a], .b = members_[b], .code = code};
    for (const Clue& clue : work(a).clues.value_or(std::vector<Clue>{})) {
      const auto rare = with_clue_.find(clue.key);
      if (rare != with_clue_.end() && std::ranges::binary_search(rare->second, b))
        pair.clues.push_back(
            fmt::format("{} ({} of {})", clue.text, rare->second.size(), count_of(graded_, "program")));
    }
    const double lift =
        k_lift_for_a_clue * static_cast<double>(std::min(pair.clues.size(), k_most_clues_counted));
    pair.score = rounded(code + lift * code * (1 - code));
    return pair;
  }

  std::span<Work> works_;
  std::vector<std::size_t> members_;
  bool by_tokens_;
  const Platform& platform_;
  FeatureIndex index_;
  std::vector<int> owners_;
  std::map<std::string, std::vector<std::uint32_t>> with_clue_;  ///< The rare ones.
  long long graded_ = 0;
};

void keep_best_for_two_ids(std::vector<SimilarPair>& pairs, std::span<const Work> works) {
  std::ranges::sort(pairs, {}, [](const SimilarPair& pair) {
    return std::tuple(!pair.is_flagged, -pair.score, pair.a, pair.b);
  });
  std::set<std::pair<std::string_view, std::string_view>> seen;
  std::erase_if(pairs, [&](const SimilarPair& pair) {
    return !seen.emplace(works[pair.a].id, works[pair.b].id).second;
  });
}

std::vector<std::vector<std::size_t>> clusters_of(const std::vector<SimilarPair>& pairs, std::size_t works) {
  std::vector<std::size_t> leaders(works);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](std::size_t at) {
    while (leaders[at] != at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  for (const SimilarPair& pair : pairs) {
    if (pair.is_flagged) leaders[leader(pair.b)] = leader(pair.a);
  }
  std::vector<std::vector<std::size_t>> clusters;
  std::map<std::size_t, std::size_t> positions;
  for (std::size_t at = 0; at < pairs.size() && pairs[at].is_flagged; ++at) {
    const auto [position, is_new] = positions.emplace(leader(pairs[at].a), clusters.size());
    if (is_new) clusters.emplace_back();
    clusters[position->second].push_back(at);
  }
  return clusters;
}

}  // namespace

std::size_t Spread::band_of(double score) {
  return std::min(static_cast<std::size_t>(std::lround(1000 * score)) / 10, k_bands - 1);
}

std::string title_of(const Spread& spread) {
  return spread.family == "c" ? "C and C++" : language_info(spread.family).title;
}

double quantile(const Spread::Counts& counts, double share) {
  double left = share * std::accumulate(counts.begin(), counts.end(), 0.0);
  std::size_t band = 0;
  while (band + 1 < counts.size() && (left -= static_cast<double>(counts[band])) > 0) ++band;
  return static_cast<double>(band) / 100;
}

RankedPairs rank_pairs(std::span<Work> works, std::span<const Work> starters, const Platform& platform) {
  const FeatureSet starter = features_from_starter(starters, works);
  std::map<std::string, std::vector<std::size_t>> families;
  for (std::size_t at = 0; at < works.size(); ++at) families[works[at].family()].push_back(at);
  RankedPairs ranking;
  for (const auto& [family, members] : families) {
    std::vector<std::size_t> parsed = members;
    std::erase_if(parsed, [&](std::size_t at) { return !works[at].by_tree; });
    if (!parsed.empty()) Round(works, parsed, false, starter, platform).add_to(ranking);
    if (parsed.size() < members.size()) Round(works, members, true, starter, platform).add_to(ranking);
  }
  keep_best_for_two_ids(ranking.pairs, works);
  ranking.clusters = clusters_of(ranking.pairs, works.size());
  return ranking;
}

}  // namespace fourcheck
