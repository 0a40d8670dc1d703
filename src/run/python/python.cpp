// Python: finds the real interpreter, and has it compile a submission with the helpers beside this file.
#include "run/python/python.hpp"

#include <fmt/format.h>

#include "hosting/python.hpp"
#include "run/runner.hpp"
#include "run/workshop.hpp"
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
  if (std::error_code error; fs::exists(environment / "pyvenv.cfg", error)) {
    prefixes.push_back(environment);
  } else {
    // A link from a folder like ~/.local/bin is out of the sandbox's reach.
    toolchain.tool = fs::canonical(toolchain.tool);
  }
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
  Compiled compiled = compile_in_sandbox(toolchain, source.files, toolchain.info->compile,
                                         {{"sources", python_paths(source)}});
  if (compiled.run.exit.succeeded()) return std::move(compiled.files);
  if (compiled.run.output.empty() && compiled.run.exit.breach == Breach::none) {
    throw_broken_toolchain(toolchain, compiled.log());
  }
  throw_python_error(compiled.log(), source, toolchain.version, compiled.run.exit.breach);
}

Files compile_once(const Source& source, const Toolchain& toolchain) {
  return cached_files(build_key(source, toolchain), [&] { return compile(source, toolchain); });
}

Program assemble(const Source& source, const Toolchain& toolchain, Files built, int hash_seed = 0) {
  Program program = assemble_program(source, toolchain, with_python_data(source, std::move(built)),
                                     {{"entry", {source.entry}}, {"main", {source.main_file}}});
  program.launch.environment.push_back(fmt::format("PYTHONHASHSEED={}", hash_seed));
  return program;
}

/// A package that the lab allows must work in the sandbox, or a student would be charged for it.
void try_package(const std::string& name, const InstalledPackages& packages, const Toolchain& toolchain) {
  if (packages.failures.contains(name)) throw_unusable_package(name, toolchain, packages.failures.at(name));
  const std::string file = "fourcheck-trial.py";
  const Source source{toolchain.info->id, file, file, {{file, "import " + name}}};
  Program trial = assemble(source, toolchain, compile_once(source, toolchain));
  offer_packages(trial, packages);
  const Outcome outcome = run_fresh(
      trial, Task::play,
      {"", {.cpu_seconds = 30, .wall_seconds = 30, .output_bytes = k_megabyte}, toolchain.deadline});
  if (!outcome.exit.succeeded())
    throw_unusable_package(name, toolchain,
                           "in the sandbox, " + (outcome.fault ? outcome.fault->message : "it was stopped"));
}

Program build_with(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  const Files built = compile_once(source, toolchain);
  Program program = assemble(source, toolchain, built, options.hash_seed);
  if (can_share_a_process(built)) program.speeds.push_back(Speed::shared);
  program.speeds.push_back(Speed::forked);
  program.observing = observing_for(built);
  program.why_it_stopped =
      explain_python_start(source, built, toolchain.version, options,
                           [toolchain](const std::string& name, const std::string& evidence) {
                             throw_unusable_package(name, toolchain, evidence);
                           });
  if (!options.start.empty()) program.launch.environment.push_back("FOURCHECK_START=" + options.start);
  if (options.packages && built.contains("imports")) {
    const InstalledPackages& packages = find_packages(toolchain, *options.packages);
    for (const std::string& name : split_words(built.at("imports"))) {
      if (has(*options.packages, name)) try_package(name, packages, toolchain);
    }
    offer_packages(program, packages);
  }
  return program;
}

Program build(const Source& source, const Toolchain& toolchain, const BuildOptions& options) {
  try {
    return build_with(source, toolchain, options);
  } catch (const CompileError& error) {
    const Toolchain* found = error.line > 0 ? newer_python(toolchain) : nullptr;
    if (found == nullptr) throw;
    Toolchain newer = *found;
    newer.deadline = toolchain.deadline;
    try {
      return build_with(source, newer, options);
    } catch (const CompileError& later) {
      // Where it got further, what stopped the usual Python was no mistake.
      if (later.file != error.file || later.line > error.line) throw;
    }
    throw;
  }
}

std::unique_ptr<Workshop> open_drafts(const Source& source, const Toolchain& toolchain,
                                      const BuildOptions& options) {
  try {
    return hosted_workshop(build(source, toolchain, options), k_python_spelling, options);
  } catch (const CompileError&) {
    // The host takes its surroundings from a program that compiles. This one calls for all of them.
    const Source stand_in{source.language,
                          source.entry,
                          source.entry,
                          {{source.entry, "import pwd, subprocess\nfrom time import sleep\n"}},
                          source.data};
    return hosted_workshop(build(stand_in, toolchain, options), k_python_spelling, options);
  }
}

ParserMaker prepare_python_parsers(const Toolchain& toolchain) {
  const std::string file = "fourcheck-empty.py";
  const Source empty{toolchain.info->id, file, file, {{file, ""}}};
  return
      [host = assemble(empty, toolchain, compile_once(empty, toolchain))] { return hosted_parser(host, {}); };
}

}  // namespace

const LanguageSupport k_python_support{inspect, "src/run/python/", build_helpers,
                                       build,   nullptr,           nullptr,
                                       nullptr, open_drafts,       prepare_python_parsers};

}  // namespace fourcheck
