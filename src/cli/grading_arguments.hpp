#pragma once

#include "cli/command.hpp"
#include "grading/grader.hpp"
#include "run/linux_platform.hpp"

namespace fourcheck {

/// The options that `check` and `grade` share.
struct GradingArguments {
  std::string lab{};
  std::string cases;
  bool strict = false;
  bool quick = false;
  bool cold = false;
  bool exhaustive = false;
  bool repair = false;
  bool no_sandbox = false;
  std::optional<long long> games{};
  std::optional<long long> seed;
  std::optional<long long> jobs{};

  void declare(Command& command, Command::Need lab_need);
  /// Probes the sandbox, so call it before any thread is started.
  LinuxPlatform platform() const;
  /// Reads the cases. Throws InputError.
  GradingOptions options(const Spec& spec) const;
  /// The options without a value that are set, to hand on to another fourcheck.
  Strings switches() const;
};

inline constexpr long long k_most_extra_games = 100'000'000;
inline constexpr long long k_largest_seed = (1LL << 53) - 1;
inline constexpr long long k_most_jobs = 256;

}  // namespace fourcheck
