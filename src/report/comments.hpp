#pragma once

#include "model/grade.hpp"
#include "model/report.hpp"
#include "model/source.hpp"

namespace fourcheck {

/// `sources.end()` if the file that a finding names is not among them.
Files::const_iterator source_named(const Files& sources, const std::string& file);

/// Puts each comment at its line in `sources`: a shared one at the line of the report's finding, and one that
/// was written on an earlier version where that code now stands. One with no such line keeps only its `code`.
/// Those without a line come first, and the rest in the order of the source.
std::vector<Comment> placed(std::vector<Comment> comments, const Report& report, const Files& sources);

/// "connect_four.py, line 12", "On an earlier version", or nothing.
std::string place_of(const Comment& comment);

}  // namespace fourcheck
