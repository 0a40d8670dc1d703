#pragma once

#include "util/text.hpp"

namespace fourcheck {

/// What was typed, and what a program printed from then until it next asked. A run's first has only
/// the command line, in a lab that takes one.
struct Turn {
  Strings typed;  ///< More than one line only where the text does not show what followed each.
  std::string printed;
  int line = 0;  ///< Where it starts in a pasted text; else 0.

  bool operator==(const Turn&) const = default;
};

/// What became of a program after its last turn.
enum class Stop {
  ends,
  asks,
  runs_out,  ///< It was told that input had ended, and what it does then is its own affair.
  unknown,   ///< The text may have been cut off.
};

struct Turns {
  std::vector<Turn> all{};
  Stop stop = Stop::ends;

  bool operator==(const Turns&) const = default;
};

}  // namespace fourcheck
