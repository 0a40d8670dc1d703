#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

/// Builds, plays, judges, confirms and shrinks, and adds the cases, flaws and findings to the report. It
/// gives no points. Ends by `build.deadline`, and returns false if a case was not reached by then. Throws
/// CompileError, and OutOfTime if compiling takes that long.
bool assess(const Grader& grader, Graded& graded);

/// The entry in `review` for a program that cannot be played at all.
std::string never_prompts(const std::string& cause);

}  // namespace fourcheck
