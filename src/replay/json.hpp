#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/analysis.hpp"
#include "replay/game.hpp"
#include "replay/leaderboard.hpp"

namespace fourcheck {

using LabFinder = std::function<std::shared_ptr<const Spec>(const std::string& name)>;

/// The findings of a report that have a game, or the game that `game_json` wrote. Nothing if `text` is
/// neither. Throws InputError.
std::optional<std::vector<GameEntry>> read_json_games(std::string_view text, const std::string& file,
                                                      const LabFinder& find_lab);

/// What `replay --json` writes.
std::string game_json(const Game& game, const std::optional<Analysis>& analysis);
/// What `leaderboard --json` writes.
std::string leaderboard_json(const Leaderboard& board);

}  // namespace fourcheck
