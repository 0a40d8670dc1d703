#pragma once

#include <sys/types.h>

#include <vector>

#include "os/files.hpp"

namespace fourcheck {

inline constexpr std::size_t k_process_limit = 32;

/// What a warden's descendants are using now, read from /proc.
struct Census {
  std::vector<pid_t> processes;
  std::size_t threads = 0;
  double cpu_seconds = 0;
  std::size_t memory_bytes = 0;
  bool is_working = false;  ///< Some thread is running, or waiting for a processor or the disk.
  bool is_paused = false;   ///< Some process has been stopped by a signal.
};

/// A program that is starved of the processor for this many times its limits is given up on.
inline constexpr double k_starvation_factor = 30;

/// Stops early once it has seen more than `most_processes`.
Census take_census(pid_t warden, std::size_t most_processes);

/// Whether a folder holds more than `bytes`. Each entry counts for at least a disk block.
bool holds_more_than(const fs::path& folder, std::size_t bytes);

/// The threads on the whole machine, which bounds those of any one user.
std::size_t threads_on_machine();

}  // namespace fourcheck
