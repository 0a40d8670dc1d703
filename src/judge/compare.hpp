#pragma once

#include <cstddef>
#include <string_view>

namespace fourcheck {

/// How two outputs compare once CRLF, spaces at line ends and blank lines at the very end are forgiven.
struct Comparison {
  bool matches = false;
  bool forgave_spaces = false;
  /// Where they part, or else where spaces were first forgiven.
  std::size_t expected_offset = 0;
  std::size_t actual_offset = 0;
};

/// With `may_go_on`, anything may follow the expected text.
Comparison compare_leniently(std::string_view expected, std::string_view actual, bool may_go_on);
Comparison compare_exactly(std::string_view expected, std::string_view actual, bool may_go_on);

}  // namespace fourcheck
