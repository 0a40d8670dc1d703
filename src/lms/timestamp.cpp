#include "lms/timestamp.hpp"

#include <fmt/format.h>

#include <chrono>

#include "util/text.hpp"

namespace fourcheck {
namespace {

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool at_end() const { return rest_.empty(); }
  bool take(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }
  void skip(std::string_view any_of) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(any_of), rest_.size()));
  }
  std::size_t digits_ahead() const { return std::min(rest_.find_first_not_of("0123456789"), rest_.size()); }
  /// Up to `most` digits; -1 if there is none.
  int number(std::size_t most) {
    const std::string_view digits = rest_.substr(0, std::min(most, digits_ahead()));
    rest_.remove_prefix(digits.size());
    return static_cast<int>(to_integer(digits).value_or(-1));
  }

 private:
  std::string_view rest_;
};

std::optional<std::chrono::sys_days> take_date(Scanner& text) {
  int year = -1;
  int month = -1;
  int day = -1;
  if (text.digits_ahead() >= 4) {
    year = text.number(4);
    text.skip("-/");
    month = text.number(2);
    text.skip("-/");
    day = text.number(2);
  } else {
    day = text.number(2);
    text.skip("-. ");
    const Strings names = split_words("jan feb mar apr may jun jul aug sep oct nov dec");
    for (int i = 0; i < 12 && month < 0; ++i) month = text.take(names[i]) ? i + 1 : -1;
    text.skip("abcdefghijklmnopqrstuvwxyz. ");
    if (day < 0) day = text.number(2);
    text.skip(",- ");
    year = text.number(4);
  }
  if (year < 1970 || month < 0 || day < 0) return std::nullopt;
  const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                         std::chrono::day(day)};
  return date.ok() ? std::optional(std::chrono::sys_days(date)) : std::nullopt;
}

std::optional<int> take_time_of_day(Scanner& text) {
  int hour = text.number(text.digits_ahead() == 3 ? 1 : 2);
  const std::string_view separator = text.take(":") ? ":" : text.take("-") ? "-" : "";
  const int minute = text.number(2);
  const int second = text.take(separator) && text.digits_ahead() > 0 ? text.number(2) : 59;
  if (text.take(".")) text.skip("0123456789");
  text.skip(" ");
  if (const bool afternoon = text.take("pm"); afternoon || text.take("am")) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (afternoon ? 12 : 0);
  }
  if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second > 59) return std::nullopt;
  return (hour * 60 + minute) * 60 + second;
}

std::optional<int> take_offset(Scanner& text) {
  if ((text.take("z") || text.take("utc") || text.take("gmt")) && text.at_end()) return 0;
  const bool behind = text.take("-");
  if (!behind && !text.take("+")) return std::nullopt;
  const int hours = text.number(2);
  text.take(":");
  const int minutes = text.at_end() ? 0 : text.number(2);
  if (hours < 0 || hours > 14 || minutes < 0 || minutes > 59) return std::nullopt;
  return (hours * 60 + minutes) * (behind ? -60 : 60);
}

}  // namespace

std::string Timestamp::text() const {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(clock / k_seconds_a_day))};
  const long long time = clock % k_seconds_a_day;
  std::string result = fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                                   time / 3600, time / 60 % 60, time % 60);
  if (!offset) return result;
  const int minutes = std::abs(*offset) / 60;
  return result + fmt::format(" {}{:02}:{:02}", *offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

std::optional<Timestamp> parse_timestamp(std::string_view written) {
  const std::string lowered = lower(trim(written));
  Scanner text(lowered);
  const auto date = take_date(text);
  if (!date) return std::nullopt;
  if (!text.take("-")) text.skip(" ,t_");
  const std::optional<int> time = text.digits_ahead() > 0 ? take_time_of_day(text) : k_seconds_a_day - 1;
  if (!time) return std::nullopt;

  Timestamp stamp{date->time_since_epoch().count() * k_seconds_a_day + *time};
  text.skip(" ");
  if (text.at_end()) return stamp;
  stamp.offset = take_offset(text);
  return stamp.offset && text.at_end() ? std::optional(stamp) : std::nullopt;
}

}  // namespace fourcheck
