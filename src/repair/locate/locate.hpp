#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

/// Traces the findings' own games, and gives each finding the function and lines that the traces point at.
/// Running out of time only leaves findings as they were.
void locate_findings(const Grader& grader, Graded& graded);

}  // namespace fourcheck
