#pragma once

#include "intake/submission.hpp"
#include "lab/spec.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// Takes a console lab's solution, or its answer key, out of a submission that was read from `path`, where it
/// may have lain beside the student's files. It stays if `path` names the solution itself.
void withhold_solution(const Spec& spec, const fs::path& path, Submission& submission);

}  // namespace fourcheck
