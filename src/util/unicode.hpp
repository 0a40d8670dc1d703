#pragma once

#include <string>
#include <string_view>

namespace fourcheck {

bool is_valid_utf8(std::string_view bytes);

/// Valid UTF-8 that is safe on a terminal and in JSON, XML or HTML: invalid bytes, control characters
/// and invisible ones are spelt out (`\xff`, `\0`, `\r`, `\t`, `\u200b`). Line feeds are kept.
std::string visible(std::string_view bytes);
/// As `visible`, on one line, and cut with "..." after about `limit` bytes.
std::string visible_line(std::string_view bytes, std::size_t limit = 200);
/// A short `visible_line` in single quotes, for naming a user's text in a message.
std::string quote(std::string_view bytes);
/// Terminal columns that valid UTF-8 takes.
int display_width(std::string_view text);

}  // namespace fourcheck
