#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewer/timeline.hpp"

// What an analysis proved of a game, in the words and letters that the page and the terminal share.
namespace fourcheck {

/// How the game ends with best play from both.
enum class Prospect { unproven, first_player_wins, draw, second_player_wins };

struct StepProspects {
  Prospect position = Prospect::unproven;
  /// After a move in each column. A full one has nothing, nor has any once the game is over.
  std::vector<std::optional<Prospect>> columns{};
};

/// Steps in a row that have one prospect.
struct ProspectStretch {
  Prospect prospect = Prospect::unproven;
  int first = 0;
  int last = 0;
};

Prospect win_for(int player);
std::vector<ProspectStretch> stretches_of(const std::vector<StepProspects>& steps);

/// For the player to move, a letter for each column: W, D, L, ? if it is not proven, or a space for no move.
std::string column_letters(const StepProspects& prospects, int step);
/// Who wins from this step, and what each column leads to. Nothing once the game is over.
std::string describe_prospects(const Timeline& game, const StepProspects& prospects, int step);
/// Who wins across the game, with a sentence for each stretch.
std::string describe_course(const Timeline& game, const std::vector<StepProspects>& steps);

}  // namespace fourcheck
