#pragma once

#include <string>
#include <string_view>

// A student's source, made fit to show.
namespace fourcheck {

/// A source file as UTF-8, with LF wherever a compiler sees the end of a line.
std::string source_text(std::string_view bytes);

/// One line of it as `visible_line` gives it, but with tabs as spaces.
std::string shown_code(std::string_view line, std::size_t limit = std::string::npos);

/// A file's path as reports name it.
std::string shown_path(std::string_view path);

}  // namespace fourcheck
