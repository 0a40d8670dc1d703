#pragma once

#include <functional>
#include <memory>

#include "lab/cases.hpp"
#include "model/platform.hpp"

namespace fourcheck {

/// A named case: one written game, or many generated ones. It passes if all do.
struct GameSet {
  std::string name;
  std::string group;
  std::size_t count = 0;
  /// Every line to type. Random games are made on demand, so any number of them costs no memory.
  std::function<Strings(std::size_t)> game;
  bool is_generated = true;
  bool hidden = false;
  bool is_from_handout = false;
  bool aims_at_bad_input = false;
  bool is_calls = false;  ///< Of functions or methods, in place of runs of the program.
  bool aims_at_the_dialogue = false;

  /// Whether each is one game of good moves, with the usual answers.
  bool has_plain_games() const { return !aims_at_bad_input && !aims_at_the_dialogue; }
};

GameSet make_game_set(std::string name, std::string group, std::vector<Strings> games);

struct Suite {
  std::vector<GameSet> sets;  ///< In the rubric's order.
};

/// The written cases, then for each group the games that are aimed at it, then random games.
Suite build_suite(const Spec& spec, const std::vector<Case>& written, const std::vector<GameSet>& aimed,
                  long long extra_games, long long seed);

/// Games aimed at wins, near misses, draws, sizes, the dialogue and bad input, for any lab.
std::vector<GameSet> aimed_games(const Platform& platform, const reference::Lab& lab, long long seed);

/// A whole game of random legal moves, on a board with sides from 4 to 8 if the rules allow.
Strings random_game(const reference::Lab& lab, long long seed, std::size_t index);

/// `inputs` with legal lines added until the game is over.
Strings finish_game(const reference::Lab& lab, const Strings& inputs);

/// False for a game with a line that the handouts leave open in this language: an unusual spelling of an
/// integer, or outside Python a refused empty line or a number beyond 32 bits.
bool is_fair_game(const reference::Lab& lab, const Strings& inputs, std::string_view language);

}  // namespace fourcheck
