#pragma once

#include "cli/grading_arguments.hpp"
#include "report/autograder_results.hpp"

namespace fourcheck {

/// What a platform's `package` command takes, and hands on to `package autograde` inside the package.
struct AutograderArguments {
  GradingArguments grading;
  std::string out;
  std::optional<double> points;
  std::optional<long long> minutes;
  std::string hidden = ResultOptions().hidden_visibility;
  std::string problem = ResultOptions().problem;

  void declare_points(Command& command);
  void declare_hidden(Command& command);
  void declare_problem(Command& command);

  ResultOptions results() const { return {points.value_or(k_max_score), hidden, problem}; }
};

}  // namespace fourcheck
