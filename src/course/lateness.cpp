#include "course/lateness.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lms/time_zones.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_clock_change = 3600;
constexpr long long k_longest_extension = 366 * k_seconds_a_day;
constexpr const char* k_needs_due =
    "The extension is a date, but there is no due date to count from. Give --due, or the extension in days.";

long long days_begun(double days) {
  return std::max(0LL, std::llround(std::ceil(days)));
}

double in_days(long long seconds) {
  return static_cast<double>(seconds) / k_seconds_a_day;
}

/// What `other`'s clock shows at `stamp`. A time without a zone is on the same clock as any other.
long long on_clock_of(const Timestamp& other, const Timestamp& stamp) {
  if (!stamp.offset || !other.offset) return stamp.clock;
  return stamp.utc() + (other.zone.empty() ? *other.offset : offset_at_instant(other.zone, stamp.utc()));
}

/// A spreadsheet writes a bare date so, which means the end of that day and not its start.
bool is_bare_midnight(const Timestamp& stamp) {
  return !stamp.offset && stamp.clock % k_seconds_a_day < 60;
}

bool should_have_time(const Student& student) {
  return !student.unread_time.empty() || student.layout == layout::k_gradescope;
}

}  // namespace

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

LateRule::Days LateRule::days_past(const Timestamp& time, const Timestamp& due, double extra_days) const {
  const long long grace = 60LL * late_.grace_minutes;
  const auto days_at = [&](long long clock) {
    return days_begun(in_days(clock - due.clock - grace) - extra_days);
  };
  // No clock change moves the deadline itself.
  if (time.offset && time.utc() - grace <= due.utc()) return {};
  const long long days =
      std::max(extra_days == 0 && time.offset ? 1LL : 0LL, days_at(on_clock_of(due, time)));
  if (!time.offset || !due.offset || !due.zone.empty() || time.offset == due.offset) return {days, days};

  // An offset names no zone. If clocks went back since the deadline, a calendar day had an hour more.
  const long long least = extra_days == 0 ? 1 : 0;
  if (days == std::max(least, days_at(on_clock_of(due, time) - k_clock_change))) return {days, days};
  const std::set<int> offsets = offsets_after(*due.offset, due.utc(), time.utc());
  if (offsets.contains(*time.offset)) {
    const long long by_own_clock = std::min(days, std::max(least, days_at(time.clock)));
    return {by_own_clock, by_own_clock};
  }
  if (!offsets.contains(*due.offset - k_clock_change)) return {days, days};
  return {
      days - 1, days,
      fmt::format("A day of lateness depends on whether the clocks went back after the deadline. Name the "
                  "zone in the due date, as in '{}'.",
                  k_timestamp_example)};
}

LateRule::Days LateRule::days_with_extension(const Timestamp& time, const Override& entry) const {
  const Timestamp granted = entry.due.value_or(Timestamp{});
  const Timestamp& base = due_ ? *due_ : granted;
  if (time.offset && !base.offset && !granted.offset) {
    throw InputError(
        fmt::format("{}the download's times have a time zone, so the due date needs one too, as in '{}'",
                    due_ || entry.place.empty() ? "" : entry.place + ": ", k_timestamp_example));
  }
  if (!entry.due) return days_past(time, base, entry.extra_days);

  const auto days_until = [&](const Timestamp& end) {
    // An extension never makes the deadline earlier.
    const long long gain = on_clock_of(base, end) - base.clock;
    if (due_ && gain <= 0 && (base.offset || !time.offset)) return days_past(time, base, 0);
    return end.offset && time.offset ? days_past(time, end, 0) : days_past(time, base, in_days(gain));
  };
  Days days = days_until(granted);
  if (is_bare_midnight(granted)) {
    days.kinder = days_until({granted.clock - granted.clock % k_seconds_a_day + k_seconds_a_day - 1}).kinder;
    days.doubt =
        "The extension ends at midnight as its day begins, which is also how a spreadsheet writes a date "
        "alone. Give it a time, such as 23:59.";
  } else if (std::abs(granted.clock - base.clock) > k_longest_extension) {
    days = {
        0, days_past(time, base, 0).harsher,
        fmt::format("The extension, {}, is over a year from the deadline. Check its year.", granted.text())};
  }
  return days;
}

LateRule::Days LateRule::days_given(double days, const Override& entry) const {
  if (entry.due && !due_) return {0, days_begun(days), k_needs_due};
  if (!entry.due || !due_) return {days_begun(days - entry.extra_days), days_begun(days - entry.extra_days)};
  // On the calendar, and with the grace that `days_past` takes off again.
  const long long seconds = std::llround(days * k_seconds_a_day) + 60LL * late_.grace_minutes;
  return days_with_extension({due_->clock + seconds}, entry);
}

std::optional<LateRule::Days> LateRule::days_late(const Student& student, const Override& entry) const {
  if (entry.days_late) return days_given(*entry.days_late, entry);
  if (student.time && (due_ || entry.due)) return days_with_extension(*student.time, entry);
  if (!student.delay) return std::nullopt;
  if (!due_ || due_->zone.empty())
    return days_given(in_days(*student.delay - 60LL * late_.grace_minutes), entry);
  return days_with_extension({due_->utc() + *student.delay, 0}, entry);
}

double LateRule::cost_of(const Student& student, long long days) const {
  // A rule with only a flat penalty is for the LMS's mark, also where that comes with a delay.
  const bool is_flat = student.delay && late_.per_day == 0 && days > 0;
  return std::min(is_flat ? late_.flat.value_or(0) : late_.per_day * static_cast<double>(days), late_.most);
}

Lateness LateRule::of(const Student& student, const Override& entry) const {
  if (entry.waives_lateness) return {false, 0};
  if (const std::optional<Days> days = days_late(student, entry)) {
    const double cost = cost_of(student, days->kinder);
    return {days->kinder > 0, days->kinder, cost, cost == cost_of(student, days->harsher) ? "" : days->doubt};
  }
  // With only a mark to go by, any extension may cover the delay, so the student gets the benefit.
  Lateness lateness{student.marked_late && !entry.extends()};
  if (lateness.is_late) lateness.cost = std::min(late_.flat.value_or(late_.per_day), late_.most);
  if (!student.time && should_have_time(student) && (due_ || entry.due) && cost_of(student, 1) > 0) {
    lateness.doubt = fmt::format(
        "{}, so it is not known whether the work is late. Give days_late in an override, 0 for on time.",
        student.unread_time.empty() ? "The download has no time for it"
                                    : "The time " + quote(student.unread_time) + " cannot be read");
  }
  return lateness;
}

Strings LateRule::warnings(const std::vector<StudentResult>& students) const {
  Strings unpriced;
  Strings without_due;
  Strings without_worksheet;
  Strings by_the_lms;
  Strings untimed;
  for (const StudentResult& result : students) {
    const Student& student = result.student;
    const Grade& grade = result.grade;
    if (student.layout.empty() || grade.excused || grade.set_by_hand) continue;
    const std::string label = label_of(student);
    if (grade.late && (grade.days_late ? cost_of(student, 1) == 0 : !charges())) unpriced.push_back(label);
    if (student.delay && due_) by_the_lms.push_back(label);
    if (grade.days_late) continue;
    if (student.layout == layout::k_moodle && !student.marked_late) {
      if (charges() || due_) without_worksheet.push_back(label);
    } else if (!due_) {
      if (charges() && student.layout != layout::k_canvas && !student.marked_late)
        (student.time || should_have_time(student) ? without_due : untimed).push_back(label);
    } else {
      (student.layout == layout::k_canvas || student.marked_late ? by_the_lms : untimed).push_back(label);
    }
  }
  Strings warnings;
  const auto warn = [&](const Strings& labels, const std::string& text) {
    if (!labels.empty()) warnings.push_back(fmt::format(fmt::runtime(text), list_some(labels)));
  };
  warn(unpriced, count_of(unpriced.size(), "late submission") +
                     " lost nothing; --late-penalty sets what lateness costs");
  warn(without_due, "there is a late penalty but no due date to compare times with; give --due");
  warn(
      without_worksheet,
      "no late penalty or due date was applied to {}: only Moodle's worksheet, in English, says who is late, "
      "and none was read for these files; give it to 'fourcheck grade' with --roster");
  warn(by_the_lms,
       "the due date cannot be applied to {}: the download has no times, so lateness is as the LMS "
       "says, by its own deadline");
  warn(untimed, "the late rule cannot be applied to {}: no time is known; give days_late in an override");
  return warnings;
}

std::string LateRule::description() const {
  const std::string due = due_ ? "Due " + due_->text() + ". " : "";
  if (!charges()) return due + "No late penalty.";
  const std::string flat = format_score(late_.flat.value_or(late_.per_day));
  std::string text = late_.per_day == 0
                         ? fmt::format("{}Work that is marked late loses {} points.", due, flat)
                         : fmt::format("{}Late work loses {} points a day, or {} if only marked late.", due,
                                       format_score(late_.per_day), flat);
  if (late_.most < k_max_score) text += fmt::format(" It loses at most {}.", format_score(late_.most));
  if (late_.grace_minutes > 0)
    text += fmt::format(" The grace is {}.", count_of(late_.grace_minutes, "minute"));
  return text;
}

}  // namespace fourcheck
