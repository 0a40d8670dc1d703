#include "course/lateness.hpp"

#include <fmt/format.h>

#include <cmath>

#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

LateRule::LateRule(const Spec& spec, const LateFlags& flags) : late_(spec.late) {
  if (flags.per_day) {
    late_.per_day = *flags.per_day;
    late_.flat.reset();
  }
  if (!flags.due.empty()) late_.due = flags.due;
  due_ = parse_timestamp(late_.due);
  if (late_.due.empty() || due_) return;
  const std::string cause =
      fmt::format("{} is not a date and time; write one like '{}'", quote(late_.due), k_timestamp_example);
  if (flags.due.empty()) spec.document.require("late").require("due").fail(cause);
  throw InputError("--due: " + cause);
}

std::optional<long long> LateRule::days_late(const Student& student, const Override& entry) const {
  double extra_days = entry.extra_days;
  std::optional<Timestamp> due = entry.due ? entry.due : due_;
  if (due && !due->offset && due_) due->offset = due_->offset;
  double days = 0;
  if (entry.days_late) {
    days = *entry.days_late;
    if (entry.due && due_) extra_days = static_cast<double>(due->utc() - due_->utc()) / k_seconds_a_day;
  } else if (student.time && due) {
    if (student.time->offset && !due->offset) {
      throw InputError(
          fmt::format("{}the download's times have a time zone, so the due date needs one too, as in '{}'",
                      entry.due ? entry.place + ": " : "", k_timestamp_example));
    }
    // A time without a zone is on the same clock as the due date.
    const long long seconds =
        student.time->offset ? student.time->utc() - due->utc() : student.time->clock - due->clock;
    days = static_cast<double>(seconds - 60LL * late_.grace_minutes) / k_seconds_a_day;
  } else {
    return std::nullopt;
  }
  return std::max(0LL, std::llround(std::ceil(days - extra_days)));
}

Lateness LateRule::of(const Student& student, const Override& entry) const {
  if (entry.waives_lateness) return {};
  const std::optional<long long> days = days_late(student, entry);
  // With only a mark to go by, any extension may cover the delay, so the student gets the benefit.
  if (days ? *days == 0 : !student.marked_late || entry.extends()) return {false, days};
  const double cost = days ? late_.per_day * static_cast<double>(*days) : late_.flat.value_or(late_.per_day);
  return {true, days, std::min(cost, late_.most)};
}

Strings LateRule::warnings(const std::vector<StudentResult>& students) const {
  long long unpriced = 0;
  long long untimed = 0;
  for (const StudentResult& result : students) {
    if (result.grade.late && late_.per_day == 0 && !late_.flat) ++unpriced;
    if (result.student.time && !due_ && late_.per_day > 0) ++untimed;
  }
  Strings warnings;
  if (unpriced > 0)
    warnings.push_back(count_of(unpriced, "late submission") +
                       " lost nothing; --late-penalty sets what lateness costs");
  if (untimed > 0)
    warnings.emplace_back("there is a late penalty but no due date to compare times with; give --due");
  return warnings;
}

std::string LateRule::description() const {
  if (late_.per_day == 0 && !late_.flat) return "No late penalty.";
  const std::string flat = format_score(late_.flat.value_or(late_.per_day));
  if (!due_) return fmt::format("Work that is marked late loses {} points.", flat);
  return fmt::format("Due {}. Late work loses {} points a day, or {} if only marked late.", due_->text(),
                     format_score(late_.per_day), flat);
}

}  // namespace fourcheck
