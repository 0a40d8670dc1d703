#pragma once

#include <string>
#include <string_view>

namespace fourcheck {

/// What stays on a terminal's screen: escapes are dropped, and backspaces and carriage returns are obeyed.
std::string as_left_on_screen(std::string_view text);

}  // namespace fourcheck
