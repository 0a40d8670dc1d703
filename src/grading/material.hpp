#pragma once

#include <map>
#include <mutex>

#include "suite/calls.hpp"

namespace fourcheck {

struct GradingOptions {
  std::vector<Case> cases;        ///< The written ones.
  bool cases_are_chosen = false;  ///< By the instructor, in place of the lab's written and generated games.
  bool strict = false;            ///< Also when the spec says so.
  bool quick = false;
  bool cold = false;
  bool exhaustive = false;
  long long extra_games = 0;
  long long seed = 0;
  bool repair = false;
};

/// The games and calls that every submission for a lab gets. Generating takes a while, so what a run
/// may not need is made on first use. Safe to share between threads.
class Material {
 public:
  /// Throws InputError.
  Material(const Platform& platform, Spec lab, GradingOptions chosen);

  const std::vector<Call>& calls(Role role) const;
  /// Small games for the shrinker to try, simplest first. They are the same whatever is in the suite.
  const std::vector<Strings>& seeds() const;

  const Platform& platform;
  const Spec spec;
  const GradingOptions options;
  Suite suite;

 private:
  const std::vector<GameSet>& aimed() const;

  mutable std::mutex mutex_;
  mutable std::optional<std::vector<GameSet>> aimed_;
  mutable std::map<Role, std::vector<Call>> calls_;
  mutable std::optional<std::vector<Strings>> seeds_;
};

}  // namespace fourcheck
