#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "replay/turns.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {

/// What a program showed for one step of a game.
struct PrintedStep {
  Strings rows;  ///< The lab's symbols, top row first; empty if no board was printed.
  std::vector<SeenEnding> endings;
  bool asks_again = false;  ///< Another prompt follows.
  bool says_more = false;   ///< Words follow that could be an ending.
  int line = 0;             ///< Where the board starts in the text, if known.
};

/// The first place where a program and the rules part.
struct Difference {
  int step = 0;
  std::string message;
  int line = 0;  ///< In the program's text; 0 if unknown.
};

/// A program's side of a game.
struct PrintedGame {
  std::vector<PrintedStep> steps;  ///< The empty board first.
  std::optional<Difference> difference;
};

/// The boards and endings in what a program wrote to stdout when `inputs` were piped to it, and where
/// they first break the rules.
PrintedGame read_printed_game(const reference::Lab& lab, const Strings& inputs, std::string_view output);

/// A turn's last board, with its endings.
PrintedStep step_of(const Turn& turn, bool asks_again);
/// A step for each board, for when it is not known which prompt got which line.
std::vector<PrintedStep> steps_of(std::span<const Turn> turns, const reference::Rules& rules);

/// With `may_be_cut`, the text can stop anywhere through no fault of the program.
std::optional<Difference> first_difference(const Timeline& game, const std::vector<PrintedStep>& steps,
                                           bool may_be_cut);

/// What the program did at a step besides print a board, in a sentence; often nothing.
std::string printed_outcome(const Timeline& game, const PrintedGame& printed, int step);

}  // namespace fourcheck
