#include "grading/orientation.hpp"

#include <fmt/format.h>

#include "grading/case_list.hpp"

namespace fourcheck {
namespace {

using Contracts = std::vector<FunctionContract>;
using Results = std::vector<FunctionResult>;

Results test_all(const FunctionTester& tester, const Contracts& contracts, Habit stored) {
  Results results(contracts.size());
  const auto test = [&](std::size_t i, int) { results[i] = tester.test(contracts[i], stored); };
  if (tester.exhaustive) {
    // The win function has work for every worker.
    for (std::size_t i = 0; i < contracts.size(); ++i) test(i, 0);
  } else {
    // Making the first calls takes longest, and goes faster before the workers are shared out.
    tester.material.calls(contracts.front());
    tester.platform.for_each(contracts.size(), test);
  }
  return results;
}

/// The functions that tell which way up the board is, and work on it as it was given.
Strings witnesses(const Contracts& contracts, const Results& results) {
  Strings names;
  for (std::size_t i = 0; i < contracts.size(); ++i) {
    if (contracts[i].shows_orientation() && results[i].handles_the_board)
      names.push_back(contracts[i].title());
  }
  return names;
}

/// A board that is stored upside down and then printed as the lab says is the dialect's slip, and no other.
bool costs_nothing(const FunctionTester& tester, Habit stored) {
  return !stored.transposed && (!stored.upside_down || tester.dialect.prints_bottom_row_first);
}

/// The cases that pass come first, so that no orientation is chosen at the student's cost.
std::pair<long, long> merit_of(const Contracts& contracts, const Results& results, bool is_free) {
  long passes = is_free && !witnesses(contracts, results).empty() ? 1 : 0;
  long handled = 0;
  for (const FunctionResult& function : results) {
    passes += function.result.passes(false) ? 1 : 0;
    handled += function.handles_the_board ? 1 : 0;
  }
  return {passes, handled};
}

/// Whether a function that went wrong on the lab's board does not on this one.
bool mends_a_function(const FunctionTester& tester, Runner& runner, const Contracts& contracts,
                      const Results& plain, Habit stored) {
  for (std::size_t i = 0; i < contracts.size(); ++i) {
    const FunctionContract& contract = contracts[i];
    if (!contract.shows_orientation() || plain[i].handles_the_board || plain[i].reached_a_limit) continue;
    if (tester.dialect != Dialect{}) return true;  // Only a whole test tries both ways to speak.
    const std::vector<Call>& calls = tester.material.calls(contract);
    std::vector<Job> jobs;
    jobs.reserve(calls.size());
    for (const Call& call : calls) jobs.push_back(tester.job_for(contract, call, stored));
    bool fits = !tester.callers.program().facts().uncallable.contains(contract.name);
    if (!fits) continue;
    runner.run(jobs, [&](std::size_t at, const Outcome& outcome) {
      return fits = judge_call(tester.spec, contract, calls[at], outcome, false, stored).handles_the_board();
    });
    if (fits) return true;
  }
  return false;
}

FunctionResult orientation_case(const Strings& witnesses, Habit stored, const FunctionContract& any) {
  FunctionResult found{{k_orientation_case, group::k_functions, Verdict::pass}};
  found.result.games = static_cast<long long>(witnesses.size());
  if (witnesses.empty()) {
    found.result.verdict = Verdict::skipped;
    found.result.note = "No function that could show which way up the board is stored works.";
  } else if (stored != Habit{}) {
    found.result.verdict = Verdict::wrong_answer;
    found.result.failed = found.result.games;
    found.finding = {
        FindingKind::function, Severity::error,
        fmt::format("{} {} the board {}. The functions were tested on boards that are stored that way, so "
                    "this is charged once.",
                    join_prose(witnesses, "and"), witnesses.size() == 1 ? "takes" : "take",
                    describe_orientation(stored, any)),
        stored.transposed ? "The board is stored with rows and columns swapped"
                          : "The board is stored upside down"};
    found.finding->cases = {k_orientation_case};
  }
  return found;
}

}  // namespace

std::vector<FunctionResult> test_in_own_orientation(const FunctionTester& tester,
                                                    const Contracts& contracts) {
  Results plain = test_all(tester, contracts, {});
  if (function_cases(contracts).size() == contracts.size()) return plain;
  Results best = plain;
  Habit stored;
  const std::unique_ptr<Callers::Caller> caller = tester.callers.take();
  try {
    for (const Habit other : k_other_orientations) {
      const bool is_settled = std::all_of(best.begin(), best.end(), [](const FunctionResult& function) {
        return function.result.passes(false);
      });
      if (is_settled || !mends_a_function(tester, *caller->runner, contracts, plain, other)) continue;
      Results results = test_all(tester, contracts, other);
      if (merit_of(contracts, results, costs_nothing(tester, other)) <=
          merit_of(contracts, best, costs_nothing(tester, stored)))
        continue;
      best = std::move(results);
      stored = other;
    }
  } catch (const OutOfTime&) {
    best.front().ran_out_of_time = true;
  }
  best.push_back(orientation_case(witnesses(contracts, best),
                                  costs_nothing(tester, stored) ? Habit{} : stored, contracts.front()));
  return best;
}

}  // namespace fourcheck
