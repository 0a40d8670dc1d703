#pragma once

#include "lms/submission.hpp"

namespace fourcheck {

/// The folder that --out names, as an absolute path. Throws InputError if it is a file, or stdout.
fs::path folder_named(const std::string& out);

/// Writes a core and what goes with it into a folder of a course's git repository, in place of any earlier
/// one. Throws InputError, before it writes anything, if the folder holds other things and no core.
void write_core_folder(const fs::path& folder, Files files);

}  // namespace fourcheck
