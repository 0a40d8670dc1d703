#pragma once

#include "report/autograder_results.hpp"

namespace fourcheck {

/// What `make` prints: feedback, and then a line with the score, which is null for work that has none.
extern const ResultFormat k_autolab_results;

}  // namespace fourcheck
