#pragma once

#include "learn/game/passage.hpp"
#include "learn/game/setup.hpp"

namespace fourcheck::learn {

/// What followed the bad lines of one kind.
struct Objections {
  Passage passage;
  std::optional<std::string> unrefused;  ///< The first that it did not refuse. No more were tried.
};
using ErrorsHeard = std::map<reference::Refusal, Objections>;

/// A question, still without its texts.
struct Asked {
  reference::Question question;
  ErrorsHeard errors{};
};

/// All that a program printed in many games, sorted by where in the dialogue it came.
struct Recording {
  std::vector<Asked> setup;
  /// Before each of those questions, and then before the first move.
  std::vector<Passage> before;
  /// The same after playing again. A question that is not asked again has none.
  std::vector<Passage> before_later;
  ErrorsHeard wrong_command_lines;

  Asked column;
  Passage after_move;   ///< One that does not end the game, with the facts of the player who made it.
  Passage before_move;  ///< The same texts, with the facts of the player whose turn it then is.
  Passage quit;

  Passage win;
  Passage draw;
  bool asks_after_a_draw = false;
  std::optional<Asked> again;
  Passage goodbye;
};

/// Plays wins, draws, bad lines, words to quit and further games. Adds to the setup's doubts.
Recording record(Setup& setup, const reference::BoardStyle& style, const Outline& outline,
                 std::string_view language);

}  // namespace fourcheck::learn
