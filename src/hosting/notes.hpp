#pragma once

#include "model/outcome.hpp"

namespace fourcheck {

/// Helpers report by writing lines to stderr that start with this, followed by tab-separated fields.
inline constexpr std::string_view k_note_marker =
    "\x1e"
    "fourcheck\t";

/// Builds an outcome from a run's two streams. Both are untrusted.
Outcome read_outcome(std::string output, std::string_view errors);

/// Makes `reads` keep its promises, whatever the notes claimed.
void clamp_reads(Outcome& outcome, std::string_view input);

}  // namespace fourcheck
