#pragma once

#include <string>
#include <vector>

#include "util/text.hpp"

namespace fourcheck {

inline constexpr double k_starting_elo = 1500;
inline constexpr double k_elo_step = 32;

struct Standing {
  std::string name;
  int rank = 0;  ///< Shared by players who are level.
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double elo = k_starting_elo;

  int games() const { return wins + draws + losses; }
};

struct Leaderboard {
  std::vector<Standing> standings;  ///< Best first.
  int games = 0;
  int unfinished = 0;
  Strings problems;  ///< Each names a file that was left out, or whose stored result is wrong.
};

enum class Ranking { wins, elo };

/// Replays every game in the given files and folders. Elo depends on order: arguments are taken as given,
/// and a folder's files by name. `lab`, unless empty, overrides the files' own.
Leaderboard rank_players(const Strings& paths, const std::string& lab, Ranking ranking);

std::string leaderboard_table(const Leaderboard& board);

}  // namespace fourcheck
