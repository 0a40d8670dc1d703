#pragma once

#include "grading/play_suite.hpp"

namespace fourcheck::console {

/// Some runs with the right logic from each case that is not hidden. The cases take turns in the list, so
/// that any start of it is varied.
std::vector<Strings> right_runs_in(const Suite& suite, const SuiteResult& played);

}  // namespace fourcheck::console
