#pragma once

#include "model/outcome.hpp"

namespace fourcheck {

/// Takes the terminal codes that clear the screen out of a run's output, each with the line break that
/// printing it added. They are no part of what the program says.
void drop_screen_clearing(Outcome& outcome);

}  // namespace fourcheck
