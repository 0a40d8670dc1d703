// docs/similarity.md gives these rules, and their reasons, to users.
#include "similarity/index.hpp"

#include <cmath>
#include <set>
#include <unordered_map>

namespace fourcheck {
namespace {

// What most of a class has was given out. In a small class, fewer may have had it from each other.
constexpr std::size_t k_fewest_given_code = 4;
constexpr std::size_t k_enough_given_code = 9;
/// So many students with the very same program, if they are most of the class, were given it.
constexpr std::size_t k_crowd = 20;
// How many versions of one program can weigh as one, in a small class and a large.
constexpr double k_smallest_ring = 4;
constexpr double k_largest_ring = 12;
// Two programs are versions of one, from not at all to wholly, as their score and their unweighted share each
// go from the least to the full.
constexpr double k_least_kin_score = 0.4;
constexpr double k_full_kin_score = 0.6;
constexpr double k_least_kin_share = 0.5;
constexpr double k_full_kin_share = 0.7;
/// Weights say which programs are versions of one, and that says how common a feature is.
constexpr int k_weighings = 2;
/// How fast a feature's weight falls with the number of others who have it.
constexpr double k_decay = 0.6;
/// A program with less weight, or fewer features, is scored as if it had this much. So a few lines alone
/// never score high.
constexpr double k_least_weight = 50;
/// Each line of a plain solution is common, but not all of them together. So a pair scores at least its
/// unweighted share to this power, which is high only where the two are the same nearly throughout.
constexpr double k_sameness_power = 12;

/// From 0 at `low` to 1 at `high`.
double ramp(double value, double low, double high) {
  return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

/// What two programs share is set against this. The smaller counts for more, so that padding hides less.
double size_of_pair(double one, double other) {
  return (3 * std::min(one, other) + std::max(one, other)) / 4;
}

}  // namespace

FeatureIndex::FeatureIndex(std::span<const Entry> entries, const FeatureSet& starter,
                           const Platform& platform) {
  std::unordered_map<std::uint64_t, std::uint32_t> numbers;
  for (const Entry& entry : entries) {
    Numbers& own = features_.emplace_back();
    for (const Sketch::Feature& feature : entry.sketch->features) {
      if (!starter.contains(feature.hash))
        own.push_back(numbers.emplace(feature.hash, numbers.size()).first->second);
    }
  }
  holders_.resize(numbers.size());
  drop_what_most_have(entries);
  for (std::size_t at = 0; at < features_.size(); ++at) {
    for (const std::uint32_t feature : features_[at]) holders_[feature].push_back(at);
  }
  // At first each is taken for one of as many versions as a ring can have, so that no ring hides itself.
  versions_.assign(entries.size(), k_largest_ring);
  weigh();
  for (int round = 0; round < k_weighings; ++round) {
    std::vector<double> versions(entries.size());
    platform.for_each(entries.size(), [&](std::size_t at, int /*worker*/) {
      for (const Likeness& likeness : likeness_to(at)) versions[at] += likeness.kinship;
      versions[at] = std::max(versions[at], 1.0);
    });
    versions_ = std::move(versions);
    weigh();
  }
  for (const Entry& entry : entries) {
    for (Sketch::Feature& feature : entry.sketch->features) {
      if (const auto found = numbers.find(feature.hash); found != numbers.end())
        feature.weight = static_cast<float>(weights_[found->second]);
    }
  }
}

void FeatureIndex::drop_what_most_have(std::span<const Entry> entries) {
  std::vector<std::size_t> students(holders_.size());
  std::vector<std::size_t> programs(holders_.size());
  std::size_t student_count = 0;
  std::set<Numbers> distinct;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!entries[at].is_in_class) continue;
    ++student_count;
    const bool is_new = distinct.insert(features_[at]).second;
    for (const std::uint32_t feature : features_[at]) {
      ++students[feature];
      programs[feature] += is_new ? 1 : 0;
    }
  }
  const std::size_t most_programs =
      std::max(distinct.size() / 2,
               std::clamp(3 * distinct.size() / 4, k_fewest_given_code - 1, k_enough_given_code - 1));
  const std::size_t most_students = std::max(student_count / 2, k_crowd - 1);
  double all = 0;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const std::size_t before = features_[at].size();
    const std::size_t dropped = std::erase_if(features_[at], [&](std::uint32_t feature) {
      return programs[feature] > most_programs || students[feature] > most_students;
    });
    if (!entries[at].is_in_class) continue;
    all += static_cast<double>(before);
    common_share_ += static_cast<double>(dropped);
  }
  common_share_ /= std::max(all, 1.0);
}

double FeatureIndex::count_different(std::span<const std::uint32_t> entries) const {
  double count = 0;
  for (const std::uint32_t entry : entries) count += 1 / versions_[entry];
  return count;
}

double FeatureIndex::count_different() const {
  double count = 0;
  for (const double versions : versions_) count += 1 / versions;
  return count;
}

void FeatureIndex::weigh() {
  const double programs = count_different();
  // However alike they are, more holders than a ring can have make a feature common.
  const auto all = static_cast<double>(features_.size());
  const double ring = std::clamp(all / 3, k_smallest_ring, k_largest_ring);
  const double crowd = std::clamp(2 + all / 2, ring + 2, k_crowd + all / 10);
  weights_.clear();
  for (const Numbers& holders : holders_) {
    const double different = count_different(holders);
    const double weight = std::pow(std::max(1.0, different - 1), -k_decay) *
                          ramp(different, 5 + programs / 4, 2) *
                          ramp(static_cast<double>(holders.size()), crowd, ring);
    weights_.push_back(holders.empty() ? 0 : weight);
  }
  totals_.clear();
  for (const Numbers& own : features_) {
    totals_.push_back(0);
    for (const std::uint32_t feature : own) totals_.back() += weights_[feature];
  }
}

std::vector<FeatureIndex::Likeness> FeatureIndex::likeness_to(std::size_t entry) const {
  struct Shared {
    double weight = 0;
    double count = 0;
  };
  std::vector<Shared> shared(features_.size());
  for (const std::uint32_t feature : features_[entry]) {
    for (const std::uint32_t other : holders_[feature]) {
      shared[other].weight += weights_[feature];
      ++shared[other].count;
    }
  }
  std::vector<Likeness> all(features_.size());
  for (std::size_t other = 0; other < all.size(); ++other) {
    const auto [weight, count] = shared[other];
    if (count == 0) continue;
    const double share = count / size_of_pair(features_[entry].size(), features_[other].size());
    const double sameness =
        share < k_least_kin_share
            ? 0
            : std::pow(share, k_sameness_power) * std::pow(std::min(1.0, count / k_least_weight), 3);
    all[other].score =
        std::max(sameness, weight / std::max(k_least_weight, size_of_pair(totals_[entry], totals_[other])));
    all[other].kinship = ramp(all[other].score, k_least_kin_score, k_full_kin_score) *
                         ramp(share, k_least_kin_share, k_full_kin_share);
  }
  return all;
}

}  // namespace fourcheck
