#pragma once

#include "hosting/compile_error.hpp"
#include "lab/languages.hpp"
#include "model/workshop.hpp"
#include "run/parser.hpp"
#include "run/program.hpp"
#include "util/charset.hpp"
#include "util/unicode.hpp"

// What the language folders provide, and the parts that they share.
namespace fourcheck {

/// A language's tools on this machine, with fourcheck's helpers built for them.
struct Toolchain {
  const LanguageInfo* info = nullptr;
  Sandbox sandbox;
  fs::path tool;
  std::string version{};
  std::vector<fs::path> readable{};
  Placeholders placeholders{};
  /// Changes when the tool, the commands or the helpers do.
  std::string identity{};
  std::shared_ptr<const Workspace> workspace{};
  Deadline deadline{};  ///< For compiling the submission in hand.
};

struct LanguageSupport {
  /// Given `tool` as found on PATH, sets the real tool, its version and what it needs to read.
  void (*inspect)(Toolchain&);
  /// The folder of embedded helper sources.
  const char* helper_folder;
  Files (*build_helpers)(const Toolchain&, const Files& sources);
  Program (*build)(const Source&, const Toolchain&, const BuildOptions&);
  /// Null where the built program can call its own functions by name.
  Program (*build_caller)(const Program&, const Source&, const std::vector<FunctionContract>&,
                          const Toolchain&, const BuildOptions&);
  /// The cause of a compile error in whole sentences, where more is known than the compiler's words say.
  /// Null for a language that does not use `throw_compile_error`.
  std::optional<Fault> (*diagnose)(const Complaint&, const Source&, const Toolchain&);
  /// Null where the built program can trace itself. Gives nothing if this one cannot be traced.
  std::optional<Program> (*build_traced)(const Program&, const Source&, const Toolchain&,
                                         const BuildOptions&) = nullptr;
  std::unique_ptr<Workshop> (*open_workshop)(const Source&, const Toolchain&, const BuildOptions&) = nullptr;
  /// Throws GraderError with what to install.
  ParserMaker (*prepare_parsers)(const Toolchain&) = nullptr;
};

extern const LanguageSupport k_python_support;
extern const LanguageSupport k_java_support;
extern const LanguageSupport k_native_support;
const LanguageSupport& language_support(const std::string& language);

extern const Spelling k_python_spelling;
extern const Spelling k_java_spelling;
extern const Spelling k_c_spelling;
extern const Spelling k_cpp_spelling;

/// Found and set up once per run of fourcheck. Throws GraderError with the package to install.
/// `tool` names another than the language's usual one.
const Toolchain& toolchain_for(const std::string& language, const Sandbox& sandbox,
                               const fs::path& tool = {});

/// Runs an installed tool outside the sandbox, with the user's environment, to ask it about itself.
/// A version manager's shim picks its version by `folder`.
Captured ask_tool(const Strings& command, const fs::path& folder = ".");
/// The folders under an installation prefix that a runtime reads. Never the prefix itself, which may
/// be a home folder.
std::vector<fs::path> runtime_folders(const fs::path& prefix);
[[noreturn]] void throw_broken_toolchain(const Toolchain& toolchain, const std::string& evidence);

struct Compiled {
  Captured run;
  Files files{};  ///< What the command wrote to {out}.

  /// Without temporary paths, which mean nothing to the student and would make each report differ.
  std::string log() const;
};

/// The sandbox and environment that every use of the toolchain starts from.
Launch base_launch(const Toolchain& toolchain);
/// Runs a compile command in the sandbox, in a folder that holds just `sources`.
Compiled compile_in_sandbox(const Toolchain& toolchain, const Files& sources, const Strings& command,
                            Placeholders placeholders);
/// Compiles helpers; a failure is the toolchain's.
Files compile_helpers(const Toolchain& toolchain, const Files& sources, const Placeholders& placeholders);

/// Throws the CompileError for a failed compile.
[[noreturn]] void throw_compile_error(const Compiled& compiled, const Source& source,
                                      const Toolchain& toolchain);
/// The number of a file's first line that passes `test`, with comments and literals blanked; 0 if none does.
int find_code_line(std::string_view bytes, std::string_view language,
                   const std::function<bool(std::string_view)>& test);

/// A program made of `built` files, run by the language's `run` command.
Program assemble_program(const Source& source, const Toolchain& toolchain, const Files& built,
                         Placeholders placeholders);
std::string build_key(const Source& source, const Toolchain& toolchain, std::string_view variant = {});

}  // namespace fourcheck
