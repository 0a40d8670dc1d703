#pragma once

// A submission's side of a game. The judge says whether it is wrong and why; these find the move to show.

#include "model/verdict.hpp"
#include "replay/game.hpp"

namespace fourcheck {

class Built;

/// Runs the program on the game, in place of whatever the game's source showed.
void run_against(Game& game, const Built& program);

/// For a game from a report, whose `remark` is the finding's message and `output` what the report kept.
void add_reported_output(Game& game, std::optional<FindingKind> kind, const std::string& output);

}  // namespace fourcheck
