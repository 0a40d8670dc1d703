#pragma once

#include <string_view>

// What util/unicode.hpp asks of a library.
namespace fourcheck {

struct Character {
  int code = -1;  ///< Negative for an invalid byte.
  std::size_t length = 1;
};

Character first_character(std::string_view bytes);
/// Whether its general category is Cc, Cf or one of Z.
bool is_control_or_separator(int code);
/// In terminal columns.
int width_of(int code);

}  // namespace fourcheck
