#pragma once

#include <sys/types.h>

#include "sandbox/process.hpp"
#include "sandbox/system_calls.hpp"

namespace fourcheck {

/// Run in the child of a warden: applies the limits and the sandbox, then becomes the program.
/// Throws GraderError if any step fails, so a program never runs with less protection than was asked.
[[noreturn]] void confine_and_execute(const Launch& launch, std::array<int, 3> streams,
                                      const SystemCallFilter& filter, pid_t warden);

/// The largest file that a program may write, its output included.
std::size_t file_size_limit(const Limits& limits);

}  // namespace fourcheck
