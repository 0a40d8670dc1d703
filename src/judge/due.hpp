#pragma once

#include <utility>

#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// What the lab makes of one turn's lines.
struct Due {
  using Refusals = std::vector<std::pair<std::size_t, reference::Refusal>>;

  Strings typed{};
  std::size_t lines = 0;  ///< Typed by the end of the turn.
  int moves = 0;
  bool has_board = false;  ///< With a position that it has not printed before.
  bool is_over = false;    ///< The turn ends a game.
  bool asks_for_a_move = false;
  bool asks_again = false;     ///< Whether to play another game.
  Refusals refusals{};         ///< Each with the number of its line.
  Refusals spoken_refusals{};  ///< Those whose error has words.
  std::string text{};          ///< All that it prints.
  Strings talk{};              ///< The words of each line that is no board, error or result.
  Strings closing{};           ///< Those of `talk` that follow a game, and are no prompt.

  /// Closing lines may well speak of wins, so a line that is much like one of them counts too.
  bool has_among_its_talk(const std::string& words) const;
};

/// Types a run into the reference, a turn at a time.
class Dues {
 public:
  /// `game` is new. Both must outlive this object.
  Dues(reference::Session& game, const Strings& lines) : game_(game), lines_(lines) {}

  Due after(std::size_t lines);

 private:
  reference::Session& game_;
  const Strings& lines_;
  std::size_t next_piece_ = 0;
  std::pair<int, int> shown_;  ///< The game and the move of the last board.
};

}  // namespace fourcheck
