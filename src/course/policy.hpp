#pragma once

#include "course/class_results.hpp"
#include "course/overrides.hpp"
#include "course/state.hpp"

namespace fourcheck {

/// Turns reports' scores into grades, by the late rule and the instructor's overrides. Neither touches a
/// report, so changing them regrades nothing and regrading changes neither.
class Policy {
 public:
  /// Throws InputError for a due date that cannot be read.
  Policy(const Spec& spec, const LateFlags& flags, std::vector<Override> overrides);

  /// Throws InputError if the student's time cannot be compared with the due date.
  Grade grade(const Student& student, std::optional<double> score, const Override* entry = nullptr) const;

  /// Sets every student's `grade`, and adds those whom only an override gives one. It may be repeated.
  /// Returns warnings for the instructor.
  Strings apply(ClassResults& results) const;

 private:
  /// Nothing if no time is known.
  std::optional<long long> days_late(const Student& student, const Override* entry) const;
  std::string description() const;

  LateSpec late_;
  std::optional<Timestamp> due_;
  std::vector<Override> overrides_;
};

/// Nothing if there is no such file. Throws InputError.
std::vector<Override> load_overrides(const fs::path& path);

}  // namespace fourcheck
