#include "util/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

namespace fourcheck {
namespace {

struct Character {
  utf8proc_int32_t code = -1;  ///< Negative for an invalid byte.
  std::size_t length = 1;
};

Character first_character(std::string_view bytes) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  return length > 0 ? Character{code, static_cast<std::size_t>(length)} : Character{};
}

bool is_invisible(utf8proc_int32_t code) {
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS:
      return code != ' ' && code != '\n';
    default:
      return code == 0xFFFE || code == 0xFFFF;  // XML forbids these two.
  }
}

std::string spelt_out(utf8proc_int32_t code) {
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
    width += character.code < 0 ? 1 : utf8proc_charwidth(character.code);
    text.remove_prefix(character.length);
  }
  return width;
}

}  // namespace fourcheck
