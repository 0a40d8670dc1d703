#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

/// Searches for a repair of a failing program, and gives the report one only if fresh gradings bear it out.
/// Then it also sets the lines of the findings that it mends. Throws OutOfTime at the submission's deadline.
void repair(const Grader& grader, const Submission& submission, Graded& graded);

}  // namespace fourcheck
