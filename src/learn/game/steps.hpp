#pragma once

#include "learn/game/recording.hpp"

namespace fourcheck::learn {

/// The steps and texts that print what was recorded, without the board's style. The first `arguments`
/// questions are the command line's. What no step can say adds to `doubts`.
reference::Dialogue dialogue_for(const Recording& heard, std::size_t arguments, Strings& doubts);

}  // namespace fourcheck::learn
