#pragma once

#include <filesystem>

namespace fourcheck {

/// Outside os/ and the layers that use it, a path is only a name.
namespace fs = std::filesystem;

}  // namespace fourcheck
