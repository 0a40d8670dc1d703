#pragma once

#include "lms/submission.hpp"

namespace fourcheck {

/// The files of a new lab in `folder` that starts out the same as `from`, a built-in lab or a spec file.
/// Throws InputError.
Files starter_lab(const std::string& name, const std::string& from, const fs::path& folder);

/// The files of a new lab whose spec holds `learnt`, the YAML for what a solution showed.
Files learnt_lab(const std::string& name, const std::string& learnt, bool is_the_game);

}  // namespace fourcheck
