#pragma once

#include <optional>

#include "util/text.hpp"

namespace fourcheck {

/// What a program showed for the position after some number of moves.
struct ShownStep {
  bool has_right_board = false;
  Strings other_board{};  ///< Top row first, in the lab's symbols. Empty if it showed the right one, or none.
  std::string said{};     ///< What it announced, if anything.
};

/// The first place where a program and the lab part.
struct Difference {
  int step = 0;
  std::string message{};
  int line = 0;  ///< In a pasted text; else 0.
};

/// A program's side of a game as the judge read it, which is all that a viewer draws.
struct ShownGame {
  std::vector<ShownStep> steps;  ///< The empty board first, and as far as the program got.
  std::optional<Difference> difference{};
};

}  // namespace fourcheck
