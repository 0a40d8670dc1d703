#include "grading/console/right_runs.hpp"

#include <set>

namespace fourcheck::console {
namespace {

constexpr std::size_t k_right_runs_a_case = 8;

std::vector<Strings> right_runs_of(const Suite& suite, const SuiteResult& played, std::size_t set) {
  const SetResult& result = played.sets[set];
  if (suite.sets[set].hidden || !result.last_pass) return {};
  std::set<Strings> failed;
  for (const Failure& failure : played.failures) {
    if (failure.set == set && !failure.is_observed) failed.insert(failure.inputs);
  }
  // Of many failures, only some are kept.
  if (std::ssize(failed) < result.failed + result.flawed) return {result.last_pass->inputs};
  std::vector<Strings> runs;
  for (std::size_t i = 0; i < std::min<std::size_t>(result.next, result.played); ++i) {
    if (Strings run = suite.sets[set].game(i); !failed.contains(run)) runs.push_back(std::move(run));
  }
  return runs;
}

}  // namespace

std::vector<Strings> right_runs_in(const Suite& suite, const SuiteResult& played) {
  std::multimap<std::size_t, Strings> by_round;
  for (std::size_t set = 0; set < suite.sets.size(); ++set) {
    std::vector<Strings> runs = right_runs_of(suite, played, set);
    const std::size_t count = std::min(runs.size(), k_right_runs_a_case);
    // From the last, since a case's longest runs come last and reach the most lines.
    for (std::size_t i = 0; i < count; ++i)
      by_round.emplace(i, std::move(runs[runs.size() - 1 - i * runs.size() / count]));
  }
  std::vector<Strings> all;
  for (auto& [round, run] : by_round) all.push_back(std::move(run));
  return all;
}

}  // namespace fourcheck::console
