#pragma once

#include "course/class_results.hpp"
#include "course/overrides.hpp"
#include "course/state.hpp"

namespace fourcheck {

struct Lateness {
  bool is_late = false;
  std::optional<long long> days{};  ///< Where times are known.
  double cost = 0;                  ///< In points out of 100, before it is cut to the student's score.
  /// Why it is not known whether the work is late, if that would matter. The student then gets no grade.
  std::string doubt{};
};

/// Who is late, and what that costs.
class LateRule {
 public:
  /// Throws InputError for a due date that cannot be read.
  LateRule(const Spec& spec, const LateFlags& flags);

  /// `entry` is empty if there is no override. Throws InputError if the student's time cannot be compared
  /// with the due date.
  Lateness of(const Student& student, const Override& entry) const;
  /// What the instructor should know of the rule, for a class that has its grades.
  Strings warnings(const std::vector<StudentResult>& students) const;
  std::string description() const;

 private:
  /// Nothing if no time is known.
  std::optional<long long> days_late(const Student& student, const Override& entry) const;

  LateSpec late_;
  std::optional<Timestamp> due_;
};

}  // namespace fourcheck
