#pragma once

#include "model/report.hpp"
#include "model/source.hpp"

namespace fourcheck {

/// Gives each finding the source around its line, and its suspects and the lines that ran their code. A place
/// that is not in `source` is dropped, since a program can claim any.
void add_source_lines(Report& report, const Source& source);

}  // namespace fourcheck
