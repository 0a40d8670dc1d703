#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/game_values.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {

inline constexpr double k_most_seconds_a_move = 3600;

enum class Quality { sound, missed_win, losing };

/// `ok`, `missed-win` or `losing-move`.
std::string_view name_of(Quality quality);

struct JudgedMove {
  int move = 0;  ///< Counted from 1.
  Quality quality = Quality::sound;
  bool exact = false;                 ///< Whether `quality` is proven. If not, it is `sound`.
  Outlook before = Outlook::unknown;  ///< Both outlooks are for the player who made the move.
  Outlook after = Outlook::unknown;
  /// For a mistake, the column to play instead, counted from 0, if one was proven in the time.
  std::optional<int> better{};
  bool wins_at_once = false;  ///< Whether `better` would have ended the game.
};

struct Analysis {
  std::vector<JudgedMove> moves;
  /// One for each step: from the empty board to the position after the last move. None without a board.
  std::vector<JudgedPosition> positions;
  double most_seconds_a_move = 0;
};

/// Judges every move, on several cores. Without `seconds_a_move`, the whole game shares a few seconds.
Analysis analyze(const Timeline& game, std::optional<double> seconds_a_move);

/// A sentence on the move, which says what was left unproven.
std::string describe(const JudgedMove& judged, const Timeline& game);
/// The mistakes, a line each, and which moves were judged exactly.
std::string analysis_text(const Analysis& analysis, const Timeline& game);

}  // namespace fourcheck
