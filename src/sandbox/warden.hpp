#pragma once

#include "sandbox/messages.hpp"
#include "sandbox/system_calls.hpp"

namespace fourcheck {

inline constexpr std::size_t k_thread_limit = 200;

/// The body of a warden process: starts one program, watches it, ends all that it started, and reports.
void run_warden(std::array<Descriptor, k_launch_descriptors> descriptors,
                const SystemCallFilter& filter) noexcept;

}  // namespace fourcheck
