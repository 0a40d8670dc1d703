#pragma once

#include "model/source.hpp"
#include "sandbox/process.hpp"

// The commands that a program finds. hosting/environment.hpp has the rest of its surroundings.
namespace fourcheck {

/// Scripts that stand in for `clear`, `tput` and the like.
Files stand_in_commands();

/// `commands` is the folder that holds those scripts.
void add_surroundings(Launch& launch, const fs::path& commands);

}  // namespace fourcheck
