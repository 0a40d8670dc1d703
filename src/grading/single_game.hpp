#pragma once

#include "judge/judge.hpp"
#include "model/platform.hpp"

// For commands that run a submission outside grading.
namespace fourcheck {

struct PlayedGame {
  Outcome outcome;
  Judgement judgement;
  std::string message;  ///< What went wrong, in a sentence; empty if nothing did.
};

/// Plays one game in a fresh process.
PlayedGame play_single_game(const Built& program, const Spec& spec, const Strings& inputs);

}  // namespace fourcheck
