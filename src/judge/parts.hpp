#pragma once

#include <bitset>

#include "judge/dialect.hpp"

// Which parts of the dialogue a program prints exactly. Each part is looked for by itself, so a slip in one
// cannot fail another.
namespace fourcheck {

using Part = reference::Topic;

inline constexpr std::size_t k_part_count = static_cast<std::size_t>(Part::between) + 1;
using Parts = std::bitset<k_part_count>;

inline Parts only(Part part) {
  return Parts().set(static_cast<std::size_t>(part));
}

/// The name of its case in the `format` group.
std::string_view name_of_part(Part part);
/// The names of the `format` cases that a slip in these parts fails.
Strings format_cases_for(Parts parts);
/// The `format` case that any slip fails.
inline constexpr const char* k_exact_text_case = "exact wording and spacing";

Parts parts_in(const reference::Session& game);

/// For a game with the right logic and the wrong text.
Parts wrong_parts(const Sides& sides, bool strict);
/// Without the blanks at line ends, which only a strict run counts.
std::string comparable(std::string_view text, bool strict);
/// Whether `output` holds `text`, whatever is around it.
bool holds_text(std::string_view output, std::string_view text, bool strict);

}  // namespace fourcheck
