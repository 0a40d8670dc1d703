#pragma once

#include "learn/game/opening.hpp"
#include "reference/dialogue.hpp"

namespace fourcheck::learn {

/// A program's rules, and what each answer before the first move means.
struct Setup {
  reference::Rules rules;
  std::vector<reference::Question> questions{};  ///< One for each answer of an opening, still without texts.
  /// The usual one, then others with all that can change changed.
  std::vector<Opening> openings{};
  Strings doubts{};

  /// Once so many answers of `opening` are taken.
  reference::Facts facts(const Opening& opening, std::size_t answers = std::string::npos) const;
};

/// `opening` must lead to a game.
Setup learn_setup(const Opening& opening);

/// Works out the numbers that each question takes. `opening` has the usual answers.
void learn_limits(const Opening& opening, Setup& setup);

/// A short game that `player` wins with a line from `start`, as columns counted from 0; or none.
std::vector<int> winning_game(const reference::Facts& facts, int player, reference::Cell start,
                              reference::Direction direction);
/// The lines that play those columns.
Strings typed_moves(const std::vector<int>& columns, const reference::Rules& rules);

}  // namespace fourcheck::learn
