#include "lms/worksheet.hpp"

#include <limits>
#include <map>

#include "lms/names.hpp"
#include "util/text.hpp"

namespace fourcheck {

bool WorksheetStatus::operator<(const WorksheetStatus& other) const {
  constexpr long long unknown = std::numeric_limits<long long>::max();
  return delay.value_or(unknown) < other.delay.value_or(unknown);
}

std::optional<WorksheetStatus> parse_status(std::string_view cell) {
  static const std::map<std::string, long long> seconds_in = {{"year", 365 * k_seconds_a_day},
                                                              {"week", 7 * k_seconds_a_day},
                                                              {"day", k_seconds_a_day},
                                                              {"hour", 3600},
                                                              {"minute", 60},
                                                              {"min", 60},
                                                              {"second", 1},
                                                              {"sec", 1}};
  const Strings words = identifiers_in(lower(cell));
  auto word = std::ranges::find(words, "late");
  if (word == words.end())
    return has(words, "submitted") ? std::optional(WorksheetStatus{false, 0, has(words, "draft")})
                                   : std::nullopt;
  long long delay = 0;
  for (; word - words.begin() >= 2; word -= 2) {
    std::string unit = word[-1];
    if (unit.ends_with('s')) unit.pop_back();
    if (!is_number(word[-2])) break;
    // Part of a delay is not the delay.
    if (!seconds_in.contains(unit) || word[-2].size() > 6) return WorksheetStatus{true};
    delay += to_integer(word[-2]).value_or(0) * seconds_in.at(unit);
  }
  return WorksheetStatus{true, delay > 0 ? std::optional(delay) : std::nullopt};
}

std::optional<Timestamp> parse_worksheet_time(std::string_view cell) {
  const std::size_t weekday = cell.find("day,");
  return parse_timestamp(weekday == std::string_view::npos ? cell : cell.substr(weekday + 4));
}

}  // namespace fourcheck
