#pragma once

#include "grading/material.hpp"
#include "judge/functions.hpp"
#include "model/report.hpp"

namespace fourcheck {

struct FunctionResult {
  CaseResult result;
  std::optional<Finding> finding;
  Parts wrong_parts;  ///< Of what it prints.
  /// It does to the board what it should, even if it returns the wrong row.
  bool handles_the_board = false;
  bool reached_a_limit = false;
  bool is_exact = true;
  bool ran_out_of_time = false;
  std::optional<Exhaustive> exhaustive;
};

/// Tests one submission's required functions.
struct FunctionTester {
  const Platform& platform;
  const Spec& spec;
  const Material& material;
  const Built& program;  ///< From `Built::caller`.
  bool strict = false;
  bool cold = false;
  bool exhaustive = false;  ///< A win function is also put through every 4x4 position.
  Deadline deadline;

  Job job_for(const FunctionContract& contract, const Call& call, Habit habit) const;
  /// Tries the function on boards that are stored as `stored` says.
  FunctionResult test(const FunctionContract& contract, Habit stored) const;
};

}  // namespace fourcheck
