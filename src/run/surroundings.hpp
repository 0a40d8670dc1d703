#pragma once

#include "model/source.hpp"
#include "sandbox/process.hpp"

// The user, the terminal and the commands that a program finds. Each language's helper reads the variables
// that are set here, and answers its own library's questions from them.
namespace fourcheck {

/// Scripts that stand in for `clear`, `tput` and the like.
Files stand_in_commands();

/// `commands` is the folder that holds those scripts.
void add_surroundings(Launch& launch, const fs::path& commands);

}  // namespace fourcheck
