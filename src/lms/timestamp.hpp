#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fourcheck {

inline constexpr long long k_seconds_a_day = 86'400;

/// A date and time as it was written.
struct Timestamp {
  long long clock = 0;          ///< Seconds from 1970 on the writer's own clock.
  std::optional<int> offset{};  ///< Seconds ahead of UTC, if the text said.
  std::string zone{};  ///< Such as "America/New_York", if the text named one; `offset` is then its own.

  long long utc() const { return clock - offset.value_or(0); }
  /// "2031-03-04 21:15:09 -05:00", which parses back to the same value.
  std::string text() const;
};

/// Reads "2031-03-04 21:15:09.12 -05:00" and its ISO 8601 forms, "2031-03-04-21-15-09" and
/// "Mar 4, 2031 915 PM". A zone's name may stand in place of the offset. What is left out takes its last
/// value, as a deadline means it: a date alone is 23:59:59. Dates with the year last in digits are refused,
/// since 03/04 has two readings.
std::optional<Timestamp> parse_timestamp(std::string_view text);

inline constexpr const char* k_timestamp_example = "2031-03-04 23:59 America/New_York";

}  // namespace fourcheck
