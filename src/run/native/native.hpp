#pragma once

#include "run/language.hpp"

// The parts of C and C++ support.
namespace fourcheck {

/// Sets `outcome.fault` from what a sanitizer, an assertion or an uncaught exception left on stderr.
/// In a program that `has_records`, the size of an access does not tell the size of an array's elements.
void read_sanitizer_report(Outcome& outcome, const Strings& own_files, bool has_records);

/// The source files to hand to the compiler: those that no other includes.
Strings translation_units(const Source& source);
Compiled compile_native(const Toolchain& toolchain, const Files& files, const Strings& units,
                        const Strings& extra_flags = {});
Program assemble_native(const Source& source, const Toolchain& toolchain, const Files& built);

Program build_native_caller(const Source& source, const std::vector<FunctionContract>& contracts,
                            const Toolchain& toolchain, const BuildOptions& options);

}  // namespace fourcheck
