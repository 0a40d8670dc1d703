#pragma once

#include "course/class_results.hpp"
#include "course/lateness.hpp"
#include "course/ledger.hpp"
#include "course/output_folder.hpp"

namespace fourcheck {

/// Turns reports' scores into grades, by the late rule, overrides.csv and what staff did in review. None of
/// these touches a report, so changing them regrades nothing and regrading changes none.
struct Policy {
  LateRule late;
  std::vector<HandItem> hand_graded{};
  std::vector<Override> overrides{};
  Ledger ledger{};

  /// Sets every student's `grade` and `concerns`, and adds those whom only an override gives a grade. It may
  /// be repeated. Returns warnings for the instructor. Throws InputError.
  Strings apply(ClassResults& results) const;
};

/// `overrides` is a file to read in place of the folder's own. Throws InputError.
Policy load_policy(const OutputFolder& folder, const Spec& spec, const LateFlags& late,
                   const fs::path& overrides = {});

}  // namespace fourcheck
