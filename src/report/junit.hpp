#pragma once

#include "report/test_results.hpp"

namespace fourcheck {

/// JUnit XML as GitLab and Jenkins read it: one suite, with a class for each rubric group.
std::string report_to_junit(const Report& report, const reference::Rules& rules);

}  // namespace fourcheck
