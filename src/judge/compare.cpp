#include "judge/compare.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace fourcheck {
namespace {

/// The end of the blanks at `at` if they end their line; else `at`.
std::size_t skip_line_end_blanks(std::string_view text, std::size_t at) {
  const std::size_t end = std::min(text.find_first_not_of(" \t\r", at), text.size());
  return end == text.size() || text[end] == '\n' ? end : at;
}

}  // namespace

Comparison compare_exactly(std::string_view expected, std::string_view actual, bool may_go_on) {
  if (may_go_on ? actual.starts_with(expected) : actual == expected) return {.matches = true};
  const auto common = static_cast<std::size_t>(
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first - expected.begin());
  return {.expected_offset = common, .actual_offset = common};
}

Comparison compare_leniently(std::string_view expected, std::string_view actual, bool may_go_on) {
  Comparison result;
  std::size_t e = 0;
  std::size_t a = 0;
  for (;;) {
    while (e < expected.size() && a < actual.size() && expected[e] == actual[a]) ++e, ++a;
    if (trim(expected.substr(e)).empty() && (may_go_on || trim(actual.substr(a)).empty())) break;
    const std::size_t next_e = skip_line_end_blanks(expected, e);
    const std::size_t next_a = skip_line_end_blanks(actual, a);
    const bool both_end_a_line = next_e < expected.size() && next_a < actual.size() &&
                                 expected[next_e] == '\n' && actual[next_a] == '\n';
    if (!both_end_a_line) return {.expected_offset = e, .actual_offset = a};
    const bool is_only_crlf = next_e == e && actual.substr(a, next_a - a) == "\r";
    if (!is_only_crlf && !result.forgave_spaces) result = {false, true, e, a};
    e = next_e;
    a = next_a;
  }
  result.matches = true;
  return result;
}

}  // namespace fourcheck
