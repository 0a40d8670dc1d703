#pragma once

#include "judge/dialect.hpp"
#include "judge/words.hpp"
#include "model/reading.hpp"
#include "model/turn.hpp"

namespace fourcheck {

/// Holds each turn's board, error message and ending against the game. Every rule about them is here.
Reading read(const reference::Session& game, const Turns& turns, const Dialect& dialect);

}  // namespace fourcheck
