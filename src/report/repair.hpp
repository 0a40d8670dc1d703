#pragma once

#include "util/palette.hpp"
#include "viewer/excerpt.hpp"

// A repair, as people see it.
namespace fourcheck {

/// `student_view` for one who asked for the repair: it is kept unless it is hidden.
Report view_with_repair(Report report);

/// A unified diff's changes by file, with up to `context` lines on each side, numbered as they are before it.
std::vector<Excerpt> changed_lines(std::string_view diff, std::size_t context = 2);

inline constexpr const char* k_repair_heading = "A small fix to consider";
/// What the report's repair is and is not.
std::string repair_advice(const Report& report, bool with_scores = true);

/// Heading, advice and changes, after an empty line; nothing if the report has no repair.
std::string repair_as_text(const Report& report, const Palette& palette = Palette(), bool with_scores = true);

}  // namespace fourcheck
