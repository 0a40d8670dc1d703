#pragma once

#include <string>

// A gradebook's feedback cell holds HTML, which staff may have written in the LMS.
namespace fourcheck {

/// `text` as HTML on one line, with its line breaks and indentation.
std::string text_as_html(const std::string& text);

/// The cell with `text` at its end. What an earlier export put there goes, unless someone has changed it.
std::string with_feedback(const std::string& entered, const std::string& text);

}  // namespace fourcheck
