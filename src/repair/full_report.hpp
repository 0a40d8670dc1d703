#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

/// `Grader::grade`, and then the lines at fault and, if the options ask for one, a repair. Neither changes a
/// score or a verdict, even by failing.
Report full_report(const Grader& grader, const Submission& submission);

}  // namespace fourcheck
