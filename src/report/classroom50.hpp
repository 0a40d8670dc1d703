#pragma once

#include "report/autograder_results.hpp"

namespace fourcheck {

/// The scores of result.json, with `status`, `summary` and `release-body` beside them. The package's
/// autograder.py hands those three on, and adds whose result it is. Work that has no score gets 0 of 0.
extern const ResultFormat k_classroom50_results;

}  // namespace fourcheck
