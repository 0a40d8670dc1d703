// docs/similarity.md gives these rules, and their reasons, to users.
#include "similarity/index.hpp"

#include <cmath>
#include <set>
#include <unordered_map>

namespace fourcheck {
namespace {

/// In a smaller class, what all have may be what they took from each other.
constexpr std::size_t k_smallest_class_with_habits = 5;
/// Up to here, only what all of a class has is common.
constexpr std::size_t k_largest_ring = 8;
/// So many students with one program, if they are most of the class, were given it.
constexpr std::size_t k_crowd = 20;
/// Programs that share this much of their features, unweighted, are versions of one.
constexpr double k_kinship = 0.75;
/// How fast a feature's weight falls with the number of others who have it.
constexpr double k_decay = 0.6;
/// Each line of a plain solution is common, but not all of them together. So versions of one program score at
/// least their unweighted share to this power, which is high only where they are the same nearly throughout.
constexpr double k_sameness_power = 16;

double unweighted_share(std::size_t shared, std::size_t one, std::size_t other) {
  return 2 * static_cast<double>(shared) / std::max(2 * k_least_weight, static_cast<double>(one + other));
}

/// It falls to nothing where a quarter of the programs, and a few more, have the feature.
double weight_for(std::size_t holders, std::size_t programs) {
  const double others = std::max(0.0, static_cast<double>(holders) - 2);
  const double most = 3 + static_cast<double>(programs) / 4;
  return std::pow(1 + others, -k_decay) * std::max(0.0, 1 - others / most);
}

}  // namespace

FeatureIndex::FeatureIndex(std::span<const Entry> entries, const FeatureSet& starter) {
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
  find_kin();
  weigh();
  for (const Entry& entry : entries) {
    for (Sketch::Feature& feature : entry.sketch->features) {
      if (const auto found = numbers.find(feature.hash); found != numbers.end())
        feature.weight = weights_[found->second];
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
  const std::size_t most_programs = std::max(
      distinct.size() / 2, std::clamp(distinct.size(), k_smallest_class_with_habits, k_largest_ring + 1) - 1);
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

/// A solution that goes round must not come to count as common, so its versions count once. Each program
/// joins the nearest that was the first of its kind.
void FeatureIndex::find_kin() {
  std::vector<std::size_t> sizes;
  std::vector<Numbers> firsts_with(holders_.size());
  for (const Numbers& own : features_) {
    std::vector<int> shared(sizes.size());
    for (const std::uint32_t feature : own) {
      for (const std::uint32_t first : firsts_with[feature]) ++shared[first];
    }
    double best = k_kinship;
    kin_.push_back(sizes.size());
    for (std::size_t first = 0; first < sizes.size(); ++first) {
      const double share = unweighted_share(shared[first], own.size(), sizes[first]);
      if (share <= best) continue;
      best = share;
      kin_.back() = first;
    }
    if (kin_.back() < sizes.size()) continue;
    for (const std::uint32_t feature : own) firsts_with[feature].push_back(sizes.size());
    sizes.push_back(own.size());
  }
  versions_.resize(sizes.size());
  for (std::size_t at = 0; at < kin_.size(); ++at) versions_[kin_[at]].push_back(at);
}

void FeatureIndex::weigh() {
  for (std::size_t at = 0; at < features_.size(); ++at) {
    for (const std::uint32_t feature : features_[at]) holders_[feature].push_back(at);
  }
  std::vector<const Numbers*> last_seen(kin_count());
  for (Numbers& holders : holders_) {
    std::size_t kinds = 0;
    for (const std::uint32_t holder : holders)
      kinds += std::exchange(last_seen[kin_[holder]], &holders) != &holders ? 1 : 0;
    weights_.push_back(kinds == 0 ? 0 : static_cast<float>(weight_for(kinds, kin_count())));
    if (weights_.back() == 0) holders = Numbers();
  }
  for (const Numbers& own : features_) {
    totals_.push_back(0);
    for (const std::uint32_t feature : own) totals_.back() += weights_[feature];
  }
}

std::vector<double> FeatureIndex::scores(std::size_t entry) const {
  std::vector<double> all(features_.size());
  std::vector<bool> is_own(holders_.size());
  for (const std::uint32_t feature : features_[entry]) {
    is_own[feature] = true;
    for (const std::uint32_t other : holders_[feature]) all[other] += weights_[feature];
  }
  for (std::size_t other = 0; other < all.size(); ++other) {
    // The smaller program counts for more, so that padding the other hides less.
    const auto [smaller, larger] = std::minmax(totals_[entry], totals_[other]);
    all[other] /= std::max(k_least_weight, (3 * smaller + larger) / 4);
  }
  for (const std::uint32_t other : versions_[kin_[entry]]) {
    const auto shared =
        std::ranges::count_if(features_[other], [&](std::uint32_t feature) { return is_own[feature]; });
    const double share = unweighted_share(shared, features_[entry].size(), features_[other].size());
    all[other] = std::max(all[other], std::pow(share, k_sameness_power));
  }
  return all;
}

}  // namespace fourcheck
