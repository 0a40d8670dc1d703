#pragma once

#include "judge/functions.hpp"
#include "report/report.hpp"
#include "run/runner.hpp"

namespace fourcheck {

struct FunctionResult {
  CaseResult result;
  std::optional<Finding> finding;
  /// What is wrong with it, when that could be the same thing that the games show.
  CallJudgement::Fault fault = CallJudgement::Fault::none;
  bool has_own_cause = false;
  bool is_exact = true;
  std::optional<Exhaustive> exhaustive;
};

/// Tests one submission's required functions.
struct FunctionTester {
  const Spec& spec;
  const Program& program;  ///< From `build_caller`.
  bool strict = false;
  bool cold = false;

  /// `exhaustive_workers` above 0 also puts a win function through every 4x4 position.
  FunctionResult test(const FunctionContract& contract, const std::vector<Call>& calls,
                      int exhaustive_workers) const;
};

}  // namespace fourcheck
