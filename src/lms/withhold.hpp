#pragma once

#include "intake/submission.hpp"
#include "lab/spec.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// Where a console lab's solution, or its answer key, lies on disk. Empty for the game.
std::vector<fs::path> solution_paths(const Spec& spec);

/// Whether an entry among a class's submissions is one of those, or the lab's own folder with one in it.
bool is_labs_own(const fs::path& entry, const Spec& spec, const std::vector<fs::path>& solution);

/// Takes a console lab's solution, or its answer key, out of a submission that was read from `path`, where it
/// may have lain beside the student's files. It stays if `path` names the solution itself.
void withhold_solution(const Spec& spec, const fs::path& path, Submission& submission);

}  // namespace fourcheck
