#include "lms/sheet_dates.hpp"

#include <fmt/format.h>

#include "lms/names.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_date_separators = "/.-";

/// The date that `text` starts with must have its year last.
std::optional<Timestamp> parse_year_last(std::string_view text) {
  const std::string_view day = text.substr(0, text.find_first_of(" ,"));
  const Strings parts = split_words(day, k_date_separators);
  if (parts.size() != 3 || !is_number(parts[0]) || parts[0].size() > 2 || !is_number(parts[2]) ||
      (parts[2].size() != 2 && parts[2].size() != 4))
    return std::nullopt;
  const std::string year = (parts[2].size() == 2 ? "20" : "") + parts[2];
  const std::string_view time = text.substr(day.size());
  if (!is_number(parts[1])) return parse_timestamp(fmt::format("{} {} {}{}", parts[0], parts[1], year, time));
  std::optional<Timestamp> day_first =
      parse_timestamp(fmt::format("{}-{}-{}{}", year, parts[1], parts[0], time));
  // Where dates are written with dots, the day comes first.
  if (contains(day, ".")) return day_first;
  std::optional<Timestamp> month_first =
      parse_timestamp(fmt::format("{}-{}-{}{}", year, parts[0], parts[1], time));
  if (day_first && month_first && day_first->clock != month_first->clock) return std::nullopt;
  return day_first ? day_first : month_first;
}

}  // namespace

std::optional<Timestamp> parse_sheet_date(std::string_view cell) {
  constexpr std::string_view until = "until ";
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (lower(cell).starts_with(until)) cell = trim(cell.substr(until.size()));
  std::optional<Timestamp> stamp = parse_timestamp(cell);
  return stamp ? stamp : parse_year_last(cell);
}

bool looks_rewritten(std::string_view cell) {
  const Strings parts = split_words(cell.substr(0, cell.find(' ')), k_date_separators);
  // A date's serial number has five digits, "6-Mar" has lost its year, and a narrow column shows "###".
  if (leading_digits(cell).size() == 5 || cell.starts_with("##")) return true;
  return parts.size() > 1 && leading_digits(cell).size() <= 2 &&
         (parts.size() == 3 || contains(cell, "/") || is_number(parts[0]) != is_number(parts[1]));
}

}  // namespace fourcheck
