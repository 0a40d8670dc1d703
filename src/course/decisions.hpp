#pragma once

#include "course/policy.hpp"

namespace fourcheck {

/// What staff have decided that bears on one student.
struct Decisions {
  const Policy& policy;
  const std::vector<ClassMistake>& mistakes;
  const std::map<std::string, InForce>& for_the_class;
  const Override* row;  ///< Null if they have none in overrides.csv.

  /// Sets the student's `grade`, `concerns`, `progress` and `grader`.
  void apply(StudentResult& result) const;
};

/// What a row of overrides.csv says, as the entries for `slot::k_grade` and `slot::k_lateness` that would
/// say the same. A key that it says nothing of is left out.
std::map<std::string, Entry> entries_of(const Override& row);

/// "a score of 85", "8 points for style".
std::string describe(const LedgerEdit& edit);

}  // namespace fourcheck
