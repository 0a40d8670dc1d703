#pragma once

#include "course/policy.hpp"

namespace fourcheck {

/// What staff have decided that bears on one student.
struct Decisions {
  const Policy& policy;
  const std::vector<ClassMistake>& mistakes;
  const std::map<std::string, InForce>& for_the_class;

  /// Sets the student's `grade`, `concerns`, `progress` and `grader`, from their `row` among the rest.
  void apply(StudentResult& result) const;
};

/// What a row of overrides.csv says, as the entries for `slot::k_grade` and `slot::k_lateness` that would
/// say the same. A key that it says nothing of is left out.
/// `files` are its student's, for a row that is not yet tied to any.
std::map<std::string, Entry> entries_of(const Override& row, const std::string& files);

/// What the ledger and their `row` say of a student, by key.
std::map<std::string, InForce> in_force_for(const StudentResult& result, const Ledger& ledger);

/// "a score of 85", "8 points for style".
std::string describe(const LedgerEdit& edit);

}  // namespace fourcheck
