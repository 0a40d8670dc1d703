#pragma once

#include "judge/parts.hpp"
#include "model/verdict.hpp"
#include "reference/session.hpp"

namespace fourcheck {

/// One way in which a program's text differs from the lab's.
struct FormatDifference {
  FindingKind kind = FindingKind::wording;  ///< Or `spacing`.
  std::string message;                      ///< The same wherever this difference shows.
  std::size_t expected_offset = 0;
  std::size_t actual_offset = 0;
  std::size_t lines = 0;  ///< Lines that must be typed for it to show.
  bool is_inside_a_board = false;
  Parts parts;  ///< Those that it may belong to.
};

/// Each distinct difference once, in order. Without `strict`, what a lenient run forgives is left out.
std::vector<FormatDifference> format_differences(const reference::Session& game, std::string_view output,
                                                 bool may_go_on, bool strict);

}  // namespace fourcheck
