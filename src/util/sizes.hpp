#pragma once

#include <cstddef>

namespace fourcheck {

inline constexpr std::size_t k_kilobyte = 1024;
inline constexpr std::size_t k_megabyte = 1024 * k_kilobyte;

}  // namespace fourcheck
