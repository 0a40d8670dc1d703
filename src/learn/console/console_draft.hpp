#pragma once

#include "learn/draft.hpp"
#include "model/platform.hpp"

namespace fourcheck::learn {

/// The start of a console lab. Throws CompileError, OutOfTime, and InputError if there is nothing to grade.
Draft draft_console_lab(const Platform& platform, Source source, const Files& beside, Deadline deadline);

}  // namespace fourcheck::learn
