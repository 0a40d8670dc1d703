#pragma once

#include "sandbox/process.hpp"

namespace fourcheck {

/// The strongest sandbox that works on this machine, found by trying each. Probed once.
const Sandbox& probe_sandbox();

/// The names that reports record, such as `landlock` and `seccomp`.
Strings protections_of(const Sandbox& sandbox);

/// What to do when `probe_sandbox` cannot protect files.
inline constexpr const char* k_file_guard_advice =
    "use Linux 5.13 or later with Landlock enabled, or install bubblewrap (sudo apt install bubblewrap)";

}  // namespace fourcheck
