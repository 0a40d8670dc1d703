#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

struct SeenBoard {
  Strings rows;  ///< Top row first, a character a cell.
  int line = 0;
};

struct SeenEnding {
  reference::Result result = reference::Result::unfinished;
  std::string text;
  int line = 0;
};

/// A prompt, and all that a program printed from there to its next prompt.
struct Turn {
  reference::Stage asks_for = reference::Stage::over;  ///< `over` for what precedes a run's first prompt.
  int line = 1;
  std::string rest_of_line;    ///< What was typed, if input was echoed.
  bool rest_is_noise = false;  ///< It looks like what follows Ctrl-C, not like an answer.
  std::vector<SeenBoard> boards;
  std::vector<SeenEnding> endings;
  bool has_sentence = false;  ///< Other words for the player: an error, or an ending in unknown wording.
  bool has_noise = false;     ///< A stack trace, a shell's prompt or an IDE's remark.
  std::string crash;          ///< The runtime's words for an error that ended the program.
};

/// Cuts text without escapes into turns; the first holds what precedes any prompt. Spacing, letter case
/// and small slips in the lab's wording are forgiven. Wrong programs are the ones that people replay.
/// With `echoes`, whatever follows a prompt on its line was typed, however much it looks like output.
std::vector<Turn> read_turns(const reference::Lab& lab, std::string_view text, bool echoes = false);

}  // namespace fourcheck
