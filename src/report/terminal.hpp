#pragma once

#include "model/report.hpp"
#include "reference/rules.hpp"
#include "util/palette.hpp"

namespace fourcheck {

/// The report as text for a first-year student.
std::string report_for_terminal(const Report& report, const reference::Rules& rules, const Palette& palette);

/// One finding's board, input and excerpts, without its message; each line starts with `indent`.
std::string finding_details(const Finding& finding, const reference::Rules& rules, const Palette& palette,
                            const std::string& indent);

}  // namespace fourcheck
