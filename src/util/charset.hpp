#pragma once

#include <string>
#include <string_view>

namespace fourcheck {

enum class Charset { utf8, utf16, windows_1252 };

std::string_view name_of(Charset charset);

struct Decoded {
  std::string text;  ///< Valid UTF-8 without a byte-order mark. Line ends are kept.
  Charset charset = Charset::utf8;
};

/// A text file, in whichever of the three charsets it was saved.
Decoded decode(std::string_view bytes);
/// Bytes whose charset is known, by ICU's name for it.
std::string to_utf8(std::string_view bytes, const char* charset);

inline constexpr std::string_view k_byte_order_mark = "\xEF\xBB\xBF";
/// Drops UTF-8's mark, and changes nothing else.
std::string_view without_byte_order_mark(std::string_view bytes);

}  // namespace fourcheck
