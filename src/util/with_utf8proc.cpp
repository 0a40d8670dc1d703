#include <utf8proc.h>

#include "util/characters.hpp"

namespace fourcheck {

Character first_character(std::string_view bytes) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  return length > 0 ? Character{code, static_cast<std::size_t>(length)} : Character{};
}

bool is_control_or_separator(int code) {
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS:
      return true;
    default:
      return false;
  }
}

int width_of(int code) {
  return utf8proc_charwidth(code);
}

}  // namespace fourcheck
