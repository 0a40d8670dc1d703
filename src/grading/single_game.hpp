#pragma once

#include "judge/explain.hpp"
#include "model/platform.hpp"
#include "model/shown.hpp"
#include "model/verdict.hpp"
#include "util/text.hpp"

// For commands that run a submission outside grading.
namespace fourcheck {

struct PlayedGame {
  Verdict verdict = Verdict::pass;
  ShownGame shown;  ///< It has a difference unless the verdict is `pass`.
  TextPair texts{};
};

/// Plays one game in a fresh process, in the program's dialect. If nothing else is wrong, the dialect is.
PlayedGame play_single_game(const Platform& platform, const Built& program, const Spec& spec,
                            const Strings& inputs);

}  // namespace fourcheck
