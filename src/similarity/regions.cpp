// Covers two programs with the longest runs of statements that are the same in both.
#include <unordered_map>

#include "similarity/ranking.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_shortest_region = 2;
/// Of the features that a region's statements share. Less is a run that many programs have.
constexpr double k_lightest_region = 0.5;
/// Bounds the work on a program that repeats one statement thousands of times.
constexpr std::size_t k_most_starts_for_a_label = 50;

struct Run {
  std::size_t a;
  std::size_t b;
  std::size_t length;
};

std::vector<Run> common_runs(const std::vector<Sketch::Statement>& a,
                             const std::vector<Sketch::Statement>& b) {
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> in_b;
  for (std::size_t at = 0; at < b.size(); ++at) {
    std::vector<std::size_t>& starts = in_b[b[at].label];
    if (starts.size() < k_most_starts_for_a_label) starts.push_back(at);
  }
  const auto goes_on = [&](std::size_t i, std::size_t j) {
    return i < a.size() && j < b.size() && a[i].label == b[j].label && !a[i].starts_function;
  };
  std::vector<Run> runs;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (const std::size_t j : in_b[a[i].label]) {
      if (i > 0 && j > 0 && a[i - 1].label == b[j - 1].label && goes_on(i, j)) continue;
      Run run{i, j, 1};
      while (goes_on(i + run.length, j + run.length)) ++run.length;
      if (run.length >= k_shortest_region) runs.push_back(run);
    }
  }
  return runs;
}

/// By statement of `a`.
std::vector<double> shared_weights(const Sketch& a, const Sketch& b) {
  std::vector<double> weights(a.statements.size());
  for (const Sketch::Feature& feature : a.features) {
    if (std::ranges::binary_search(b.features, feature.hash, {}, &Sketch::Feature::hash))
      weights[feature.statement] += feature.weight;
  }
  return weights;
}

}  // namespace

std::vector<Region> matching_regions(const Sketch& a, const Sketch& b) {
  const std::vector<double> weights = shared_weights(a, b);
  std::vector<Run> runs = common_runs(a.statements, b.statements);
  std::ranges::stable_sort(runs, std::greater(), &Run::length);
  std::vector<bool> taken_a(a.statements.size());
  std::vector<bool> taken_b(b.statements.size());
  std::vector<Region> regions;
  for (Run run : runs) {
    // What a longer run has taken of it is at its ends.
    const auto is_taken = [&](std::size_t step) { return taken_a[run.a + step] || taken_b[run.b + step]; };
    while (run.length > 0 && is_taken(0)) run = {run.a + 1, run.b + 1, run.length - 1};
    std::size_t length = 0;
    double weight = 0;
    while (length < run.length && !is_taken(length)) weight += weights[run.a + length++];
    if (length < k_shortest_region || weight < k_lightest_region) continue;
    Region& region = regions.emplace_back();
    for (std::size_t step = 0; step < length; ++step) {
      taken_a[run.a + step] = taken_b[run.b + step] = true;
      const Match match{a.statements[run.a + step].place, b.statements[run.b + step].place,
                        weights[run.a + step] > 0};
      // Code outside functions has no heading.
      if (match.a.first > 0 && match.b.first > 0) region.push_back(match);
    }
  }
  std::ranges::sort(regions, {},
                    [](const Region& region) { return std::pair(region[0].a.file, region[0].a.first); });
  return regions;
}

}  // namespace fourcheck
