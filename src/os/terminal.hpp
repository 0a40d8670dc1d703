#pragma once

#include <cstdio>

#include "util/palette.hpp"

namespace fourcheck {

bool is_terminal(std::FILE* stream);
/// Colours only a real terminal, and not when NO_COLOR is set.
Palette palette_for(std::FILE* stream);

}  // namespace fourcheck
