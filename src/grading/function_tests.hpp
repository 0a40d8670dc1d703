#pragma once

#include <set>

#include "grading/callers.hpp"
#include "grading/material.hpp"
#include "judge/functions.hpp"
#include "model/report.hpp"

namespace fourcheck {

struct FunctionResult {
  CaseResult result;
  std::optional<Finding> finding{};
  /// The games' mistakes that account for every wrong call. Then their findings say so, and it has none.
  std::set<const Mistake*> repeated{};
  Parts wrong_parts{};  ///< Of what it prints.
  /// It does to the board what it should, even if it returns the wrong row.
  bool handles_the_board = false;
  bool reached_a_limit = false;
  bool is_exact = true;
  bool ran_out_of_time = false;
  std::optional<Exhaustive> exhaustive{};
};

Job job_to_call(const Spec& spec, const FunctionContract& contract, const Call& call, Habit habit,
                Deadline deadline);

/// Tests one submission's required functions.
struct FunctionTester {
  const Platform& platform;
  const Spec& spec;
  const Material& material;
  Callers& callers;
  bool strict = false;
  bool exhaustive = false;  ///< A win function is also put through every 4x4 position.
  Deadline deadline;
  Dialect dialect;                       ///< Of the whole program.
  const std::vector<Mistake>& mistakes;  ///< That its games show.

  Job job_for(const FunctionContract& contract, const Call& call, Habit habit) const {
    return job_to_call(spec, contract, call, habit, deadline);
  }
  /// Tries the function on boards that are stored as `stored` says. It may follow the lab or the dialect,
  /// which is charged elsewhere.
  FunctionResult test(const FunctionContract& contract, Habit stored) const;
};

}  // namespace fourcheck
