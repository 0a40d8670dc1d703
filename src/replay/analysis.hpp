#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/solver.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {

enum class Quality { sound, missed_win, losing };

/// `ok`, `missed-win` or `losing-move`.
std::string_view name_of(Quality quality);

struct JudgedMove {
  int move = 0;  ///< Counted from 1.
  Quality quality = Quality::sound;
  bool exact = false;                 ///< Proven, and not just the best guess in the time.
  Outlook before = Outlook::unknown;  ///< Both outlooks are for the player who made the move.
  Outlook after = Outlook::unknown;
  int better = 0;             ///< The column to play instead, counted from 0, if the move was a mistake.
  bool wins_at_once = false;  ///< Whether `better` would have ended the game.
};

/// What is proven of one position. Every outlook is for the player to move; after a win, that is the loser.
struct JudgedPosition {
  Outlook outlook = Outlook::unknown;
  /// What playing each column leads to. A full column has nothing, nor has any once the game is over.
  std::vector<std::optional<Outlook>> columns{};
};

struct Analysis {
  std::vector<JudgedMove> moves;
  /// One for each step: from the empty board to the position after the last move. None without a board.
  std::vector<JudgedPosition> positions;
};

/// Judges every move. Without `seconds_a_move`, the whole game gets a few seconds.
Analysis analyze(const Timeline& game, std::optional<double> seconds_a_move);

/// A sentence or two on the move, which say whether they are exact unless it won.
std::string describe(const JudgedMove& judged, const Timeline& game);
/// The mistakes, a line each, and which moves were judged exactly.
std::string analysis_text(const Analysis& analysis, const Timeline& game);

}  // namespace fourcheck
