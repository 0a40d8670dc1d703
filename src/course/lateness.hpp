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
  /// The other fields have the reading that is kinder to them.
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
  bool charges() const { return late_.most > 0 && (late_.per_day > 0 || late_.flat > 0); }

 private:
  /// Days late, and how many it would be if `doubt` went against the student.
  struct Days {
    long long kinder = 0;
    long long harsher = 0;
    std::string doubt{};
  };

  /// Nothing if no time is known.
  std::optional<Days> days_late(const Student& student, const Override& entry) const;
  Days days_given(double days, const Override& entry) const;
  Days days_with_extension(const Timestamp& time, const Override& entry) const;
  Days days_past(const Timestamp& time, const Timestamp& due, double extra_days) const;
  double cost_of(const Student& student, long long days) const;

  LateSpec late_;
  std::optional<Timestamp> due_;
};

}  // namespace fourcheck
