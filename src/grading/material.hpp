#pragma once

#include <map>
#include <mutex>

#include "grading/grader.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// The games and calls that every submission for a lab gets. Generating takes a while, so what a run
/// may not need is made on first use. Safe to share between threads.
class Material {
 public:
  /// Throws InputError.
  Material(const Spec& spec, const GradingOptions& options);

  const std::vector<Call>& calls(Role role) const;
  /// Small games for the shrinker to try, simplest first. They are the same whatever is in the suite.
  const std::vector<Strings>& seeds() const;

  Suite suite;
  std::string cases_digest;

 private:
  const std::vector<GameSet>& aimed() const;

  Spec spec_;
  GradingOptions options_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<GameSet>> aimed_;
  mutable std::map<Role, std::vector<Call>> calls_;
  mutable std::optional<std::vector<Strings>> seeds_;
};

}  // namespace fourcheck
