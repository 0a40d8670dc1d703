#pragma once

#include "report/test_results.hpp"

namespace fourcheck {

struct GradescopeOptions {
  double points = k_max_score;  ///< What full marks are worth in the assignment.
  /// Gradescope's word for when students learn whether hidden cases passed.
  std::string hidden_visibility = "visible";
};

/// results.json, from the report for staff. Nothing in it says what a hidden case holds.
std::string report_to_gradescope(const Report& report, const reference::Rules& rules,
                                 const GradescopeOptions& options);

/// results.json for work that has no score. Gradescope needs a score somewhere, so this holds one test that
/// is worth no points.
std::string gradescope_not_graded(const std::string& reason);

}  // namespace fourcheck
