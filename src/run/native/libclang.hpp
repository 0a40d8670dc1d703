#pragma once

#include "run/language.hpp"

namespace fourcheck {

/// The library that FOURCHECK_LIBCLANG names, or else the newest that is installed.
std::optional<fs::path> find_libclang();

/// Runs the library in the sandbox. Empty if it is not installed, or fails. Throws OutOfTime.
SyntaxTrees parse_with_libclang(const Source& source, Toolchain toolchain, const Strings& standard);

}  // namespace fourcheck
