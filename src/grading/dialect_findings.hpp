#pragma once

#include "grading/dialect_search.hpp"

namespace fourcheck {

/// One way in which a dialect differs from the lab.
struct Slip {
  enum class Kind {
    upside_down,
    columns,
    sides,
    no_boards,
    symbols,
    opening_question,
    closing_question,
    reads_ahead
  };

  Kind kind = Kind::upside_down;
  std::string heading;
  std::string message;
  Strings game;     ///< A short one that shows it.
  Dialect without;  ///< The rest of the dialect, in which that game goes wrong.
  /// `wrong-answer` if it changes the game, `wrong-format` if only the text, and `pass` if neither.
  Verdict verdict = Verdict::wrong_answer;
  Parts parts;  ///< The text that it changes, if that is all.
};

/// The gravest come first.
std::vector<Slip> slips_of(const Dialect& dialect, const Spec& spec);

/// With its game played afresh, if there is time.
Finding finding_for_slip(Arena& arena, const Slip& slip);

}  // namespace fourcheck
