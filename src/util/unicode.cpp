#include "util/unicode.hpp"

#include <fmt/format.h>

#include "util/characters.hpp"

namespace fourcheck {
namespace {

bool is_invisible(int code) {
  if (code >= ' ' && code <= '~') return false;
  // XML forbids the last two.
  return (is_control_or_separator(code) && code != '\n') || code == 0xFFFE || code == 0xFFFF;
}

std::string spelt_out(int code) {
  if (code == '\0') return "\\0";
  if (code == '\t') return "\\t";
  if (code == '\r') return "\\r";
  if (code == '\n') return "\\n";
  return code < 0x80 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
}

std::string make_visible(std::string_view bytes, bool one_line, std::size_t limit) {
  std::string text;
  while (!bytes.empty()) {
    if (text.size() >= limit) return text + "...";
    const Character character = first_character(bytes);
    if (character.code < 0) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else if (is_invisible(character.code) || (one_line && character.code == '\n')) {
      text += spelt_out(character.code);
    } else {
      text += bytes.substr(0, character.length);
    }
    bytes.remove_prefix(character.length);
  }
  return text;
}

}  // namespace

bool is_valid_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (character.code < 0) return false;
    bytes.remove_prefix(character.length);
  }
  return true;
}

std::string visible(std::string_view bytes) {
  return make_visible(bytes, false, std::string::npos);
}

std::string visible_line(std::string_view bytes, std::size_t limit) {
  return make_visible(bytes, true, limit);
}

std::string quote(std::string_view bytes) {
  return "'" + visible_line(bytes, 80) + "'";
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += character.code < 0 ? 1 : width_of(character.code);
    text.remove_prefix(character.length);
  }
  return width;
}

}  // namespace fourcheck
