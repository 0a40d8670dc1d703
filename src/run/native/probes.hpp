#pragma once

#include "model/source.hpp"

namespace fourcheck {

/// Unoptimised x86-64 assembly from gcc or clang with `-g1`, with a call to trace.c wherever one of the
/// submission's functions starts or returns, and wherever the code of one of its statements starts.
std::string add_probes(std::string_view assembly, const Source& source);

}  // namespace fourcheck
