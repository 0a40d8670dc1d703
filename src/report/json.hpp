#pragma once

#include "model/report.hpp"

namespace fourcheck {

std::string report_to_json(const Report& report);

/// Reads a stored report. `file` is for messages. Throws InputError.
Report report_from_json(std::string_view text, const std::string& file);

/// The field `shown` of one finding. Throws InputError.
std::optional<ShownGame> shown_from_json(std::string_view text, const std::string& place);

}  // namespace fourcheck
