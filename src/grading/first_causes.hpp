#pragma once

#include "grading/arena.hpp"
#include "judge/mistakes.hpp"

namespace fourcheck {

/// One output does not always tell where a game first went wrong. This plays simpler games that isolate each
/// suspect, and where one of them fails, it becomes the failure.
void trace_to_first_causes(Arena& arena, std::vector<Failure>& failures);

}  // namespace fourcheck
