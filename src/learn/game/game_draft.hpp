#pragma once

#include "learn/draft.hpp"
#include "model/platform.hpp"

namespace fourcheck::learn {

/// The lab of a program in which two players drop chips; unset for any other. Throws CompileError.
std::optional<Draft> draft_game(const Platform& platform, const Source& source, Deadline deadline);

}  // namespace fourcheck::learn
