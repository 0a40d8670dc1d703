#pragma once

#include "lms/submission.hpp"

namespace fourcheck {

/// This fourcheck with its libraries, its loader and their licences. Started by `bin/fourcheck`, it needs
/// nothing from the system but a Linux kernel, a shell and `readlink`.
Files bundle_files();

/// Writes `bundle_files` under `folder`. Throws InputError if it cannot.
void write_bundle(const fs::path& folder);

}  // namespace fourcheck
