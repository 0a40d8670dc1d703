#pragma once

#include <string_view>

// What the names of the four languages and their libraries mean to the comparison.
namespace fourcheck::normal {

bool is_keyword(std::string_view word);
/// It reads input, prints, or ends the program.
bool talks(std::string_view name);
/// A method that changes what it is called on.
bool mutates(std::string_view name);
/// A function that only gives a value.
bool only_computes(std::string_view name);
inline bool is_library_name(std::string_view name) {
  return talks(name) || mutates(name) || only_computes(name);
}

}  // namespace fourcheck::normal
