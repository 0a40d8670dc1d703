#pragma once

#include "judge/dialect.hpp"

// Excerpts are a few short lines as a terminal shows them, with each typed line after its prompt and
// invisible characters spelt out.
namespace fourcheck {

/// Up to `most` lines of `text`, each cut to a readable width.
std::string excerpt_of(std::string_view text, std::size_t most, bool marks_spaces = false);

/// The end of the program's side.
std::string last_lines(const Sides& sides, std::size_t count);

/// Both sides, around the first difference at or after these offsets in their outputs. They are the same up
/// to it. Blanks at line ends are left out, or with `shows_line_ends` drawn as dots.
std::pair<std::string, std::string> excerpts_from(const Sides& sides, std::size_t expected_offset,
                                                  std::size_t actual_offset, bool shows_line_ends);

}  // namespace fourcheck
