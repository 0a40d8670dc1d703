#pragma once

#include "run/language.hpp"

// The parts of C and C++ support.
namespace fourcheck {

/// Sets `outcome.fault` from what a sanitizer, an assertion or an uncaught exception left on stderr.
/// In a program that `has_records`, the size of an access does not tell the size of an array's elements.
void read_sanitizer_report(Outcome& outcome, const Strings& own_files, bool has_records);

/// The fault that UBSan's words `what` stand for.
Fault read_undefined_behaviour(std::string_view what, std::string_view report);
/// The flags that make a build play past every fault of the kind `undefined`. No compiler takes them all.
Strings flags_to_run_past_undefined();

std::optional<Fault> diagnose_native(const Complaint& complaint, const Source& source,
                                     const Toolchain& toolchain);

/// The flag that names the standard in the compile command.
Strings usual_standard(const Toolchain& toolchain);
/// What a build adds to the language's compile command.
Strings native_flags(const Toolchain& toolchain, const BuildOptions& options, bool newer_standard);
/// The identifiers and keywords of all files.
Strings words_of(const Source& source);
std::ptrdiff_t error_count(const Compiled& compiled);
/// The source files to hand to the compiler: those that no other includes. None looks like a flag.
Strings translation_units(const Source& source);
Compiled compile_native(const Toolchain& toolchain, const Files& files, const Strings& units,
                        const Strings& extra_flags = {});
Program assemble_native(const Source& source, const Toolchain& toolchain, const Files& built);
/// The same for a program that plays games, which may rule the fork server out.
Program assemble_player(const Source& source, const Toolchain& toolchain, const Files& built);
/// What the program's own `objects` take from libraries. Nothing if there is no `nm` to tell.
std::optional<Strings> needed_symbols(const Files& objects, const Toolchain& toolchain);
/// Whether the games of a program with these `words_of` can be played in one process.
bool can_be_rewound(const Strings& words, const Strings& needed_symbols);
/// The program with every check, and its assembly. Cached. Throws CompileError.
Files checked_build(const Source& source, const Toolchain& toolchain, const BuildOptions& options);

inline constexpr std::string_view k_assembly_suffix = ".s";
/// `command` without the arguments that only the linker takes.
Strings without_linking(Strings command);
/// `files` are assembly and objects.
Compiled link_assembly(const Toolchain& toolchain, const Files& files, Strings flags = {});
/// Takes the compiler's usual steps one at a time, so that each unit's assembly and object are among the
/// files built.
Compiled compile_keeping_assembly(const Source& source, const Toolchain& toolchain, const Strings& flags);
/// Builds one of the C files beside this one, which few programs need, when it is first asked for.
std::string optional_helper(const Toolchain& toolchain, const std::string& file, const Strings& flags);

std::optional<Program> build_native_traced(const Program& played, const Source& source,
                                           const Toolchain& toolchain, const BuildOptions& options);
std::unique_ptr<Workshop> open_native_workshop(const Source& source, const Toolchain& toolchain,
                                               const BuildOptions& options);
ParserMaker prepare_native_parsers(const Toolchain& toolchain);
Program build_native_caller(const Program& played, const Source& source,
                            const std::vector<FunctionContract>& contracts, const Toolchain& toolchain,
                            const BuildOptions& options);

}  // namespace fourcheck
