#pragma once

#include <string_view>

namespace fourcheck {

std::string_view version();

}  // namespace fourcheck
