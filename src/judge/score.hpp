#pragma once

#include "lab/spec.hpp"
#include "model/report.hpp"

namespace fourcheck {

struct Score {
  std::vector<CaseResult> cases;  ///< With their points, in the rubric's order.
  std::vector<GroupScore> groups;
  std::vector<Deduction> deductions;
  double total = 0;
};

/// The one rule for a score: the points of the cases that pass, less a deduction for each flaw, and at
/// least 0. The figures add up exactly as they are printed. Points that `cases` already hold are ignored.
Score score(const std::vector<RubricGroup>& rubric, const Deductions& prices,
            const std::vector<CaseResult>& cases, const std::vector<SeenFlaw>& flaws, bool strict);

/// Scores a report from its own cases and flaws.
void apply_score(const Spec& spec, Report& report);

}  // namespace fourcheck
