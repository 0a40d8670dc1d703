#include "util/charset.hpp"

#include <array>

namespace fourcheck {

std::string_view name_of(Charset charset) {
  return std::array{"UTF-8", "UTF-16", "Windows-1252"}[static_cast<int>(charset)];
}

std::string_view without_byte_order_mark(std::string_view bytes) {
  while (bytes.starts_with(k_byte_order_mark)) bytes.remove_prefix(k_byte_order_mark.size());
  return bytes;
}

}  // namespace fourcheck
