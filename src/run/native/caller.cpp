// Builds a second program that calls a C or C++ submission's required functions; see caller.h.
//
// A board is a `std::vector<std::vector<char>>` in C++. In C it is a `char**`, and a contract that wants
// the size passes `rows` and `columns`.
#include <fmt/format.h>

#include "run/native/native.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_left_out = "left-out/";

/// A C compiler only warns of these, and the call would then do anything.
constexpr std::string_view k_strict_c = R"(
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#endif
)";

std::string call_code(const FunctionContract& contract) {
  std::string code = fmt::format("  if (fourcheck_is(\"{}\")) {{\n", contract.name);
  Strings arguments;
  for (const Argument argument : contract.arguments) {
    const std::string text = fmt::format("fourcheck_argument({})", arguments.size());
    if (argument == Argument::board)
      code += fmt::format("    fourcheck_board board = fourcheck_read_board({});\n", text);
    if (argument == Argument::rows) code += fmt::format("    fourcheck_rows = atoi({});\n", text);
    if (argument == Argument::columns) code += fmt::format("    fourcheck_columns = atoi({});\n", text);
    arguments.push_back(argument == Argument::board  ? "board"
                        : argument == Argument::chip ? "(char)*" + text
                                                     : "atoi(" + text + ")");
  }
  const std::string call = contract.name + "(" + join(arguments, ", ") + ")";
  if (contract.role == Role::initialize && !contract.takes(Argument::board)) {
    code += fmt::format("    fourcheck_note_board(\"returned\\tboard\\t1\", {});\n", call);
  } else if (contract.gives == Gives::nothing ||
             has(std::array{Role::initialize, Role::print, Role::remove, Role::reset}, contract.role)) {
    code += fmt::format("    {};\n    fourcheck_note_number(\"none\", 0);\n", call);
  } else {
    code += fmt::format("    fourcheck_note_number(\"{}\", {});\n",
                        contract.role == Role::insert ? "int" : "bool", call);
  }
  if (contract.takes(Argument::board)) code += "    fourcheck_note_board(\"board\", board);\n";
  return code + "  }\n";
}

/// Every name that is followed by a bracket.
Strings function_names(const Source& source) {
  Strings names;
  for (const auto& [path, bytes] : source.files) {
    const std::string code = bare_code(bytes, source.language);
    for (const std::string_view piece : split(code, '(')) {
      const Strings words = identifiers_in(piece);
      if (!words.empty() && trim(piece).ends_with(words.back()) && !has(names, words.back()))
        names.push_back(words.back());
    }
  }
  return names;
}

Compiled compile_caller(const Source& source, const std::vector<FunctionContract>& contracts,
                        const Toolchain& toolchain, Strings flags) {
  Files files = source.files;
  // Appending keeps the student's line numbers, and reaches functions that are static.
  std::string& code = files[source.entry];
  code += fmt::format("\n\n#line 1 \"fourcheck\"\n{}\nstatic void fourcheck_call(void) {{\n",
                      embedded_file("src/run/native/caller.h"));
  code += k_strict_c;
  for (const FunctionContract& contract : contracts) code += call_code(contract);
  code += "}\n";
  flags.emplace_back("-Wl,--wrap=main");
  return compile_native(toolchain, files, translation_units(source), flags);
}

/// One broken function must not fail the others. Each that is left out gets an empty file of its name.
Files compile_callable(const Source& source, std::vector<FunctionContract> contracts,
                       const Toolchain& toolchain, const Strings& flags) {
  Files left_out;
  const auto leave_out = [&](const auto& is_uncallable) {
    std::erase_if(contracts, [&](const FunctionContract& contract) {
      return is_uncallable(contract) && left_out.emplace(k_left_out + contract.name, "").second;
    });
  };
  const Strings names = function_names(source);
  leave_out([&](const FunctionContract& contract) { return !has(names, contract.name); });
  Compiled compiled = compile_caller(source, contracts, toolchain, flags);
  if (!compiled.run.exit.succeeded()) {
    leave_out([&](const FunctionContract& contract) {
      return !compile_caller(source, {contract}, toolchain, flags).run.exit.succeeded();
    });
    compiled = compile_caller(source, contracts, toolchain, flags);
  }
  if (!compiled.run.exit.succeeded()) throw_broken_toolchain(toolchain, compiled.log());
  compiled.files.merge(left_out);
  return std::move(compiled.files);
}

}  // namespace

Program build_native_caller(const Program& played, const Source& source,
                            const std::vector<FunctionContract>& contracts, const Toolchain& toolchain,
                            const BuildOptions& options) {
  const Strings flags = native_flags(toolchain, options, played.needs_newer_standard);
  std::string variant = fmt::format("caller {}", options.runs_past_undefined);
  for (const FunctionContract& contract : contracts) variant += call_code(contract);
  const Files built = cached_files(build_key(source, toolchain, variant),
                                   [&] { return compile_callable(source, contracts, toolchain, flags); });
  Program program = assemble_native(source, toolchain, built);
  for (const FunctionContract& contract : contracts) {
    if (!built.contains(k_left_out + contract.name)) continue;
    const Strings names = function_names(source);
    program.uncallable[contract.name] =
        has(names, contract.name) ? CallResult{"arguments", "?"} : CallResult{"missing", join(names, " ")};
  }
  return program;
}

}  // namespace fourcheck
