#pragma once

#include <map>

#include "grading/grader.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// The games and calls that every submission for a lab gets.
struct Material {
  /// Throws InputError.
  Material(const Spec& spec, const GradingOptions& options);

  Suite suite;
  std::map<Role, std::vector<Call>> calls;
  /// Small games for the shrinker to try, simplest first. They are the same whatever is in the suite.
  std::vector<Strings> seeds;
  std::string cases_digest;
};

}  // namespace fourcheck
