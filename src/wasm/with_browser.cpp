// What the native build takes from ICU, utf8proc and yaml-cpp, none of which is built for WebAssembly.
#include <clocale>
#include <cwchar>

#include "util/characters.hpp"
#include "util/charset.hpp"
#include "util/unicode.hpp"
#include "wasm/core.hpp"
#include "web/site_lab.hpp"

namespace fourcheck {

std::string to_utf8(std::string_view bytes, const char* charset) {
  return web::ask_worker({{{"ask", "decode"}, {"charset", charset}}, {{"bytes", std::string(bytes)}}})
      .head.at("text");
}

Decoded decode(std::string_view bytes) {
  bytes = without_byte_order_mark(bytes);
  if (is_valid_utf8(bytes)) return {std::string(bytes)};
  if (bytes.starts_with("\xFF\xFE")) return {to_utf8(bytes, "UTF-16LE"), Charset::utf16};
  if (bytes.starts_with("\xFE\xFF")) return {to_utf8(bytes, "UTF-16BE"), Charset::utf16};
  return {to_utf8(bytes, "windows-1252"), Charset::windows_1252};
}

Character first_character(std::string_view bytes) {
  [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
  wchar_t code = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&code, bytes.data(), bytes.size(), &state);
  return length <= bytes.size() ? Character{code, std::max<std::size_t>(length, 1)} : Character{};
}

bool is_control_or_separator(int code) {
  static std::map<int, bool> known;
  if (!known.contains(code))
    known[code] = web::ask_worker({{{"ask", "classify"}, {"code", code}}}).head.at("is_control_or_separator");
  return known[code];
}

YamlNode parse_yaml(std::string_view written, const std::string& file) {
  return web::tree_from_json(written, file);
}

}  // namespace fourcheck
