#include "lms/timestamp.hpp"

// With this, date knows the months and AM and PM by itself, in any letter case.
#define ONLY_C_LOCALE 1
// date reads the seconds into a variable that it leaves unset if the stream fails, and then never uses it.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <date/date.h>
#pragma GCC diagnostic pop

#include <sstream>

#include "lms/names.hpp"
#include "lms/time_zones.hpp"
#include "reference/dialogue.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

struct DatePart {
  date::fields<std::chrono::nanoseconds> fields{};
  std::chrono::minutes offset{};
  std::string_view format;
};

/// Takes from the start of `text` what the first format that fits reads.
std::optional<DatePart> take_part(std::string& text, std::initializer_list<const char*> formats) {
  for (const char* format : formats) {
    DatePart part{.format = format};
    std::istringstream stream(text + "$");  // A stream that has met its end does not tell its place.
    if (!date::from_stream(stream, format, part.fields, static_cast<std::string*>(nullptr), &part.offset))
      continue;
    text.erase(0, stream.tellg());
    return part;
  }
  return std::nullopt;
}

std::optional<Timestamp> parse_with_offset(std::string_view written) {
  std::string text =
      fill_in(fill_in(fill_in(lower(trim(written)), ",", " "), "sept ", "sep "), "sept.", "sep.");
  const auto day = take_part(text, {"%Y-%m-%d", "%Y/%m/%d", "%d-%b-%Y", "%d %b %Y", "%d %b. %Y", "%d. %b %Y",
                                    "%d. %b. %Y", "%b %d %Y", "%b. %d %Y", "%b %d-%Y", "%Y%m%d"});
  if (!day || !day->fields.ymd.ok() || day->fields.ymd.year() < date::year(1970)) return std::nullopt;

  // A hyphen that touches the date leads to the time, and one after a space to the offset.
  text.erase(0, text.starts_with('-') ? 1 : text.find_first_not_of(" t_"));
  long long time = k_seconds_a_day - 1;
  if (!text.empty() && is_digit(text[0])) {
    if (leading_digits(text).size() == 3) text.insert(0, "0");
    const auto clock =
        contains(text, "am") || contains(text, "pm")
            ? take_part(text, {"%I:%M:%S %p", "%I-%M-%S %p", "%I%M%S %p", "%I:%M %p", "%I-%M %p", "%I%M %p"})
            : take_part(text, {"%H:%M:%S", "%H-%M-%S", "%H%M%S", "%H:%M", "%H-%M", "%H%M"});
    if (!clock || !clock->fields.tod.in_conventional_range()) return std::nullopt;
    time = date::floor<std::chrono::seconds>(clock->fields.tod.to_duration()).count() +
           (contains(clock->format, "%S") ? 0 : 59);
  }
  Timestamp stamp{date::sys_days(day->fields.ymd).time_since_epoch().count() * k_seconds_a_day + time};

  text = trim(text);
  if (take_part(text, {"z", "utc", "gmt"})) stamp.offset = 0;
  if (text.starts_with('+') || text.starts_with('-')) {
    const auto digits = leading_digits(std::string_view(text).substr(1)).size();
    if (digits == 0) return std::nullopt;  // date overflows on a minus that no hours follow.
    const auto zone = take_part(text, {digits > 2 ? "%z" : "%Ez"});
    if (!zone || date::abs(zone->offset) >= std::chrono::hours(15)) return std::nullopt;
    stamp.offset = static_cast<int>(60 * zone->offset.count());
  }
  return text.empty() ? std::optional(stamp) : std::nullopt;
}

}  // namespace

std::string Timestamp::text() const {
  const std::chrono::seconds ahead(offset.value_or(0));
  std::ostringstream written;
  date::to_stream(written, offset && zone.empty() ? "%F %T %Ez" : "%F %T",
                  date::local_seconds(std::chrono::seconds(clock)), nullptr, &ahead);
  return zone.empty() ? written.str() : written.str() + " " + zone;
}

std::optional<Timestamp> parse_timestamp(std::string_view written) {
  const std::string_view text = trim(written);
  const std::size_t last_word = text.rfind(' ') + 1;
  const bool names_zone =
      last_word > 0 && is_letter(text[last_word]) && contains(text.substr(last_word), "/");
  if (!names_zone) return parse_with_offset(text);
  const std::optional<std::string> zone = find_zone(text.substr(last_word));
  const std::optional<Timestamp> stamp = parse_with_offset(text.substr(0, last_word));
  if (!zone || !stamp || stamp->offset) return std::nullopt;
  return Timestamp{stamp->clock, offset_on_clock(*zone, stamp->clock), *zone};
}

}  // namespace fourcheck
