#pragma once

#include "report/test_results.hpp"

namespace fourcheck {

/// TAP version 13, since `prove` 3.44 fails any stream that calls itself 14. With `min_score`, a last test
/// stands for the mark, and if it is reached the failures are marked TODO so that the run passes.
std::string report_to_tap(const Report& report, const reference::Rules& rules,
                          std::optional<double> min_score);

}  // namespace fourcheck
