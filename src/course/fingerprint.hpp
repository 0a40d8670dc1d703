#pragma once

#include "grading/grader.hpp"

namespace fourcheck {

/// A hash of the spec, the cases, the options and this build of fourcheck. With the submission's digest
/// and its toolchain, it is all that a report depends on, but for its points and its lab's name.
std::string fingerprint_of(const Grader& grader);

/// Whether two fingerprints differ in nothing but `--repair`, which changes no grade.
bool grades_alike(std::string_view a, std::string_view b);

}  // namespace fourcheck
