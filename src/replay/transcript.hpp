#pragma once

#include "replay/game.hpp"

namespace fourcheck {

using Labs = std::vector<std::shared_ptr<const Spec>>;

/// The runs of a program in a terminal's text, under whichever of `labs` fits it best; none if no lab's
/// prompts are in it. Moves come from what was typed, or from the boards if input was not echoed.
std::vector<GameEntry> read_transcript(std::string_view text, const Labs& labs, const std::string& file);

}  // namespace fourcheck
