#pragma once

#include "grading/play_suite.hpp"
#include "report/report.hpp"

// Turns what the suite showed into findings, each shrunk and then confirmed in fresh processes.
namespace fourcheck {

/// Whether fresh processes agree with the warm hosts: on each mistake, on the first failure of each set,
/// and on a sample of passes.
bool fresh_runs_agree(const Arena& arena, const SuiteResult& result, const std::vector<Mistake>& mistakes);

/// A `flaky` warning if the mistake does not repeat. `seeds` are small games, simplest first.
Finding investigate(Arena& arena, int worker, const Mistake& mistake, const std::vector<Strings>& seeds,
                    bool may_shrink);

/// Each distinct difference in wording or spacing once, and the warning for spaces that were forgiven.
/// An error among them is `flaky` if no fresh run shows one.
std::vector<Finding> format_findings(const Arena& arena, const Suite& suite, const SuiteResult& result);

}  // namespace fourcheck
