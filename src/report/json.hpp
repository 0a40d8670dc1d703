#pragma once

#include "model/report.hpp"

namespace fourcheck {

std::string report_to_json(const Report& report);

/// Reads a stored report. `file` is for messages. Throws InputError.
Report report_from_json(std::string_view text, const std::string& file);

/// Of one finding, only `shown` and the fields about lines, which a viewer draws. Throws InputError.
Finding evidence_from_json(std::string_view text, const std::string& place);

}  // namespace fourcheck
