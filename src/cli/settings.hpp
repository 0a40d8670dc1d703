#pragma once

#include "cli/grading_arguments.hpp"

namespace fourcheck {

/// Fills in what the command line left open from a `fourcheck.yaml` in `path`, or beside it if it is a
/// file. The file cannot turn the sandbox off. Throws InputError.
void apply_settings(const fs::path& path, GradingArguments& arguments);

}  // namespace fourcheck
