#pragma once

#include "judge/judge.hpp"
#include "run/program.hpp"

// For commands that run a submission outside grading.
namespace fourcheck {

/// Finds the lab's program in a file or folder, and compiles it in the strongest sandbox there is.
/// Throws InputError if there is no program or it does not compile, and GraderError as `build_program` does.
Program build_submission(const fs::path& path, const Spec& spec);

struct PlayedGame {
  Outcome outcome;
  Judgement judgement;
  std::string message;  ///< What went wrong, in a sentence; empty if nothing did.
};

/// Plays one game in a fresh process.
PlayedGame play_single_game(const Program& program, const Spec& spec, const Strings& inputs);

}  // namespace fourcheck
