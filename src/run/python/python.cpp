// Python: finds the real interpreter, and has it compile a submission with the helpers beside this file.
#include <fmt/format.h>

#include "run/language.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr int k_oldest_minor_version = 8;

/// `python3` may be a version manager's script, which is slow and cannot run in the sandbox.
void inspect(Toolchain& toolchain) {
  constexpr const char* question =
      "import sys; print(sys.executable, sys.version.split()[0], sys.version_info[1], "
      "sys.base_prefix, sep='\\n')";
  const Captured answer = ask_tool({toolchain.tool, "-I", "-S", "-c", question});
  const auto lines = split_lines(answer.output);
  if (!answer.exit.succeeded() || lines.size() != 4) throw_broken_toolchain(toolchain, answer.errors);
  toolchain.tool = lines[0];
  toolchain.version = fmt::format("Python {}", lines[1]);
  if (to_integer(lines[2]) < k_oldest_minor_version) {
    throw GraderError(fmt::format("{} is too old; name Python 3.{} or later in FOURCHECK_PYTHON",
                                  toolchain.version, k_oldest_minor_version));
  }
  std::vector<fs::path> prefixes = {lines[3]};
  const fs::path environment = toolchain.tool.parent_path().parent_path();
  if (std::error_code error; fs::exists(environment / "pyvenv.cfg", error)) prefixes.push_back(environment);
  for (const fs::path& prefix : prefixes) {
    for (fs::path& folder : runtime_folders(prefix)) {
      if (!has(toolchain.readable, folder)) toolchain.readable.push_back(std::move(folder));
    }
  }
}

Files build_helpers(const Toolchain& toolchain, const Files& sources) {
  return compile_helpers(toolchain, sources, {});
}

Files compile(const Source& source, const Toolchain& toolchain) {
  Strings paths = {"./" + source.entry};
  for (const auto& [path, bytes] : source.files) {
    if (path != source.entry) paths.push_back("./" + path);
  }
  Compiled compiled =
      compile_in_sandbox(toolchain, source.files, toolchain.info->compile, {{"sources", paths}});
  if (compiled.run.exit.succeeded()) return std::move(compiled.files);
  if (compiled.run.output.empty() && compiled.run.exit.breach == Breach::none) {
    throw_broken_toolchain(toolchain, compiled.log());
  }
  // Latin-1 is fine where the file declares it, so it is blamed only once Python has refused the file.
  if (contains(lower(compiled.log()), "decode") || contains(compiled.log(), "encoding")) {
    refuse_encodings(source, {Encoding::legacy});
  }
  throw_compile_error(compiled, source);
}

Program build(const Source& source, const Toolchain& toolchain, const BuildOptions& /*options*/) {
  refuse_encodings(source, {Encoding::utf16});
  const Files built = cached_files(build_key(source, toolchain), [&] { return compile(source, toolchain); });
  Program program =
      assemble_program(source, toolchain, built, {{"entry", {source.entry}}, {"main", {source.main_file}}});
  if (built.contains("shareable")) program.speeds.push_back(Speed::shared);
  program.speeds.push_back(Speed::forked);
  program.observing = built.contains("hides-errors") ? Observing::all : Observing::sample;
  return program;
}

}  // namespace

const LanguageSupport& python_support() {
  static const LanguageSupport support{inspect, "src/run/python/", build_helpers, build, nullptr};
  return support;
}

}  // namespace fourcheck
