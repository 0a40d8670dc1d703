#pragma once

#include "judge/words.hpp"
#include "model/outcome.hpp"

namespace fourcheck {

/// How a program's play first departs from the rules, whatever its wording.
enum class Lapse : std::uint8_t {
  none,
  unreadable,  ///< No board can be found.
  wrong_size,  ///< The first board has the wrong shape, or is not empty.
  upside_down,
  wrong_board,
  stops_early,  ///< The output ends before the game does.
  refuses_good_input,
  takes_bad_input,  ///< Or mishandles it so that the next board is wrong.
  silent_on_bad_input,
  wrong_error,
  false_win,
  false_draw,
  wrong_winner,
  draw_for_win,  ///< Alone, or together with the win.
  misses_ending,
  plays_on,  ///< Announces the right ending and asks for another move.
  silent_ending,
  unreadable_ending,
};

struct LogicReading {
  Lapse lapse = Lapse::none;
  int move = 0;           ///< Chips on the board when it shows.
  std::size_t lines = 0;  ///< Lines that must be typed for it to show.
  /// For a lapse on bad input: the line at fault, counted from 0, as far as the output tells.
  std::size_t bad_line = 0;
  int named_player = 0;
  /// The output may simply have been cut short, so a crash or a limit is the better explanation.
  bool may_be_cut = false;
  bool reached_last_prompt = false;  ///< For an unfinished game.
  Strings printed;                   ///< The wrong board, top row first.
};

/// Reads the boards, error messages and ending in a program's output, and holds them against the game.
LogicReading read_logic(const reference::Session& game, const Outcome& outcome, const Phrasebook& phrases);

}  // namespace fourcheck
