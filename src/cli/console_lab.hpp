#pragma once

#include "grading/grader.hpp"

// What `labs show` and `labs verify` say of a console lab.
namespace fourcheck {

/// From the spec alone: nothing is run.
void print_console_lab(const Spec& spec);

/// The cases of each rubric group, and which of the solution's lines are logic.
void print_console_suite(const Exercise& exercise);

}  // namespace fourcheck
