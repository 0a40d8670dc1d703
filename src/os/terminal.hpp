#pragma once

#include <fmt/format.h>

#include <cstdio>

#include "util/palette.hpp"

namespace fourcheck {

/// Prints a remark. If the stream is closed or full, the words are lost and the work goes on.
template <typename... Arguments>
void tell_on(std::FILE* stream, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  std::fputs(fmt::format(format, std::forward<Arguments>(arguments)...).c_str(), stream);
}
/// Use this for stderr: `fmt::print` throws if it cannot write.
template <typename... Arguments>
void tell(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  tell_on(stderr, format, std::forward<Arguments>(arguments)...);
}

/// Keeps a file that is opened later from taking the number of a closed stdin, stdout or stderr, and with it
/// what is printed there. Using such a stream still fails.
void reserve_closed_streams();

/// Empty if it is not set.
std::string environment_variable(const std::string& name);

bool is_terminal(std::FILE* stream);
/// Colours only a real terminal, and not when NO_COLOR is set.
Palette palette_for(std::FILE* stream);

}  // namespace fourcheck
