#pragma once

#include "judge/format.hpp"

// Excerpts are a few short lines as a terminal shows them, with each typed line after its prompt and
// invisible characters spelt out.
namespace fourcheck {

/// Up to `most` lines of `text`, each cut to a readable width.
std::string excerpt_of(std::string_view text, std::size_t most, bool marks_spaces = false);

/// The end of the program's side.
std::string last_lines(const Sides& sides, std::size_t count);

/// Both sides, around the difference: the same up to it, or for other words from the start of their line.
/// Blanks at line ends are left out, or drawn as dots if they are the difference.
std::pair<std::string, std::string> excerpts_from(const Sides& sides, const FormatDifference& difference);

}  // namespace fourcheck
