#pragma once

#include "report/autograder_results.hpp"

namespace fourcheck {

/// results.json. Gradescope needs a score somewhere, so work that has none gets one test worth no points.
extern const ResultFormat k_gradescope_results;

}  // namespace fourcheck
