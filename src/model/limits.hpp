#pragma once

#include "util/sizes.hpp"

namespace fourcheck {

/// A time or size of 0 means no limit.
struct Limits {
  double cpu_seconds = 0;
  /// Wall time spent asleep or blocked. Waiting for a busy processor does not count, so load changes
  /// no verdict.
  double wall_seconds = 0;
  std::size_t memory_bytes = 0;
  std::size_t output_bytes = 0;
  /// The most that the scratch folder may hold.
  std::size_t scratch_bytes = 16 * k_megabyte;
};

/// The limit that a process was stopped for, or found to have passed.
enum class Breach { none, cpu, wall, memory, output, processes, scratch };

struct Exit {
  Breach breach = Breach::none;
  int status = 0;  ///< Meaningful when `signal` is 0.
  int signal = 0;

  bool succeeded() const { return breach == Breach::none && signal == 0 && status == 0; }
};

}  // namespace fourcheck
