#pragma once

#include "judge/dialect.hpp"
#include "model/turn.hpp"

namespace fourcheck {

/// A program that answers each line before it takes the next prints something between any two.
bool keeps_in_step(const Outcome& outcome);

/// Cuts a run's output where the program took each line. If that is not known, or says nothing because the
/// program reads ahead or prints late, it cuts at the prompts between the boards.
Turns cut(const reference::Session& game, const Outcome& outcome, const Dialect& dialect);

}  // namespace fourcheck
