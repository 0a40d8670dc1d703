#pragma once

#include "report/autograder_results.hpp"

namespace fourcheck {

/// results.json. Work that has no score is not `gradable`, which uses up no attempt.
extern const ResultFormat k_prairielearn_results;

}  // namespace fourcheck
