#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

inline constexpr const char* k_not_reached = "Not reached, because time ran out.";

/// Builds, plays, judges, confirms and shrinks, and adds the cases, flaws and findings to the report. It
/// gives no points. Ends by `build.deadline`, and returns false if a case was not reached by then. Throws
/// CompileError, and OutOfTime if compiling takes that long.
bool assess(const Grader& grader, Graded& graded);

/// What a visible case shows of a flaw is all that is told of it.
void add_flaw(Report& report, const SeenFlaw& seen);

/// The entry in `review` for a program that cannot be played at all.
std::string never_prompts(const std::string& cause);

}  // namespace fourcheck
