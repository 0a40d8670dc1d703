#pragma once

#include "lms/timestamp.hpp"

namespace fourcheck {

/// A date as `parse_timestamp` reads it, or as a spreadsheet rewrites one: "3/16/2031", "3/16/31 11:59 PM",
/// "6-Mar-31" or "06.03.2031". Nothing for "3/4/2031", which has two meanings. "until" may come first, and
/// keeps a spreadsheet from touching the cell.
std::optional<Timestamp> parse_sheet_date(std::string_view cell);

/// Whether a cell that is not a date looks like what a spreadsheet makes of one.
bool looks_rewritten(std::string_view cell);

}  // namespace fourcheck
