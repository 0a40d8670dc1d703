#pragma once

#include "replay/live_game.hpp"
#include "run/program.hpp"

namespace fourcheck {

/// Lets a person play a submission, sandboxed, until it ends or they press Ctrl-C. Returns the game: the
/// lines that the program read, less any that the lab's rules have no place for.
Strings play_program(const Program& program, const Spec& spec, Recorder& recorder);

}  // namespace fourcheck
