#pragma once

#include <cstdint>

#include "model/shown.hpp"

namespace fourcheck {

/// How a program's play first departs from the rules, whatever its wording.
enum class Lapse : std::uint8_t {
  none,
  unreadable,  ///< No board can be found.
  wrong_size,  ///< The first board has the wrong shape, or is not empty.
  upside_down,
  wrong_board,
  wrong_player,  ///< Asks the other player, and drops that one's chip.
  stops_early,   ///< The output ends before the game does.
  refuses_good_input,
  takes_bad_input,  ///< Or mishandles it so that the next board is wrong.
  silent_on_bad_input,
  wrong_error,
  skips_question,  ///< Asks for a move where the lab asks for something else.
  ignores_exit,    ///< Goes on after a player has quit, or wants no other game.
  false_win,
  false_draw,
  wrong_winner,
  draw_for_win,  ///< Alone, or together with the win.
  misses_ending,
  plays_on,  ///< Announces the right ending and asks for another move.
  silent_ending,
  unreadable_ending,
};

/// The first lapse, and where it shows.
struct LogicReading {
  Lapse lapse = Lapse::none;
  int move = 0;           ///< Chips on the board by then.
  std::size_t lines = 0;  ///< Lines typed by then.
  /// The refused line, counted from 0, that is or may be to blame.
  std::optional<std::size_t> bad_line{};
  int named_player = 0;
  /// The output may simply have been cut short, so a crash or a limit is the better explanation.
  bool may_be_cut = false;
  Strings board{};     ///< The wrong board, top row first.
  std::string said{};  ///< The turn's text; for a lapse in the ending, only what follows the board.
  int line = 0;        ///< In a pasted text; else 0.
};

/// All that the judge makes of a run's turns.
struct Reading {
  std::vector<ShownStep> steps;
  LogicReading logic;
};

}  // namespace fourcheck
