#pragma once

#include "judge/judge.hpp"

namespace fourcheck {

/// One way in which a program's text differs from the lab's.
struct FormatDifference {
  FindingKind kind = FindingKind::wording;  ///< Or `spacing`.
  std::string message;                      ///< The same wherever this difference shows.
  std::size_t expected_offset = 0;
  std::size_t actual_offset = 0;
  std::size_t lines = 0;  ///< Lines that must be typed for it to show.
  bool is_inside_a_board = false;
  Parts parts{};                  ///< Those that it may belong to.
  bool is_at_a_line_end = false;  ///< It is one that a lenient run forgives.
  bool is_extra = false;          ///< Words are added there, and none is missing.
};

/// Each distinct difference in a right game once, in order. Without `strict`, what a lenient run forgives is
/// left out.
std::vector<FormatDifference> format_differences(const Sides& sides, const Judgement& judgement, bool strict);

}  // namespace fourcheck
