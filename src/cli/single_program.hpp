#pragma once

#include "run/linux_platform.hpp"

namespace fourcheck {

/// Finds the lab's program in a file or folder, and compiles it in the strongest sandbox there is.
/// Throws InputError if there is no program or it does not compile, and GraderError as `build_program` does.
LinuxBuilt build_submission(const fs::path& path, const Spec& spec);

}  // namespace fourcheck
