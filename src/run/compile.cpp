// Compiling in the sandbox, and turning the result into a Program.
#include "hosting/environment.hpp"
#include "os/digest.hpp"
#include "run/language.hpp"
#include "run/surroundings.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr Limits k_compile_limits{.cpu_seconds = 45,
                                  .wall_seconds = 10,
                                  .memory_bytes = 1536 * k_megabyte,
                                  .output_bytes = 4 * k_megabyte,
                                  .scratch_bytes = 128 * k_megabyte};

}  // namespace

Launch base_launch(const Toolchain& toolchain) {
  Launch launch{.environment = toolchain.info->environment,
                .readable = toolchain.readable,
                .sandbox = toolchain.sandbox};
  launch.environment.push_back("PATH=" + toolchain.tool.parent_path().string() + ":/usr/bin:/bin");
  launch.environment.emplace_back("LANG=C.UTF-8");
  launch.environment.emplace_back("TERM=dumb");
  return launch;
}

Compiled compile_in_sandbox(const Toolchain& toolchain, const Files& sources, const Strings& command,
                            Placeholders placeholders) {
  const Workspace workspace;
  Launch launch = base_launch(toolchain);
  launch.folder = workspace.stage("source", sources);
  launch.scratch = workspace.stage("scratch", {});
  const fs::path out = workspace.stage("scratch/out", {});
  launch.readable.push_back(launch.folder);
  launch.environment.push_back("TMPDIR=" + launch.scratch.string());
  launch.limits = k_compile_limits;
  placeholders.insert(toolchain.placeholders.begin(), toolchain.placeholders.end());
  placeholders["out"] = {out};
  launch.command = expand_command(command, placeholders);

  Compiled compiled{run_captured(launch, {}, toolchain.deadline)};
  if (compiled.run.exit.succeeded()) {
    compiled.files = collect_files(out);
  } else if (std::error_code error; fs::space(out, error).available < k_megabyte) {
    throw GraderError("the disk that holds " + work_folder().parent_path().string() + " is full");
  }
  return compiled;
}

Files compile_helpers(const Toolchain& toolchain, const Files& sources, const Placeholders& placeholders) {
  Compiled compiled = compile_in_sandbox(toolchain, sources, toolchain.info->compile_helpers, placeholders);
  if (!compiled.run.exit.succeeded()) throw_broken_toolchain(toolchain, compiled.log());
  return std::move(compiled.files);
}

Program assemble_program(const Source& source, const Toolchain& toolchain, const Files& built,
                         Placeholders placeholders) {
  Program program{{}, std::make_shared<Workspace>(), base_launch(toolchain), source.data};
  placeholders["source"] = {program.workspace->stage("source", source_folder(source))};
  placeholders["build"] = {program.workspace->stage("build", built)};
  placeholders.insert(toolchain.placeholders.begin(), toolchain.placeholders.end());
  program.launch.command = expand_command(toolchain.info->run, placeholders);
  // Not offered to compilers, where they would make an endless #include.
  program.launch.readable.insert(program.launch.readable.end(),
                                 {program.workspace->path(), "/dev/urandom", "/dev/random"});
  add_surroundings(program.launch, toolchain.placeholders.at("commands").at(0));
  std::ranges::copy(student_environment(source), std::back_inserter(program.launch.environment));
  program.provided = source.provided;
  program.extra_memory = toolchain.info->extra_memory_mb * k_megabyte;
  program.toolchain = toolchain.version;
  return program;
}

std::string build_key(const Source& source, const Toolchain& toolchain, std::string_view variant) {
  return Digest()
      .add("source",
           Digest().add("", source.entry).add("", source.main_file).add(source.files).add(source.data).hex())
      .add("toolchain", toolchain.identity)
      .add("variant", variant)
      .hex();
}

}  // namespace fourcheck
