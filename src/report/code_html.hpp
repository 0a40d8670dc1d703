#pragma once

#include <functional>

#include "model/report.hpp"

// A student's source in the feedback page and the dashboard.
namespace fourcheck {

/// The id of a line in the page's listing; empty if it has none.
using LineAnchor = std::function<std::string(const std::string& file, int line)>;

/// The finding's place, the source around it, and its suspects.
std::string fault_lines_html(const Finding& finding, const LineAnchor& anchor_of = {});

/// The changes that a repair makes.
std::string diff_html(const Repair& repair);

}  // namespace fourcheck
