// Finding a language's tools and building fourcheck's helpers for them.
#include <fmt/format.h>
#include <unistd.h>

#include <mutex>

#include "os/digest.hpp"
#include "os/terminal.hpp"
#include "run/language.hpp"
#include "run/surroundings.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

fs::path find_tool(const LanguageInfo& info) {
  const std::string chosen = environment_variable(info.override_variable);
  if (const auto tool = find_program(chosen.empty() ? info.tool : chosen)) return *tool;
  if (!chosen.empty())
    throw GraderError(
        fmt::format("{} names {}, which is not a program", info.override_variable, quote(chosen)));
  throw GraderError(
      fmt::format("{} programs need {}, which is not installed. On Debian or Ubuntu: sudo apt install {}",
                  info.title, info.tool, info.package));
}

Toolchain set_up(const std::string& language, const Sandbox& sandbox, const fs::path& tool) {
  const LanguageInfo& info = language_info(language);
  const LanguageSupport& support = language_support(language);
  Toolchain toolchain{&info, sandbox, tool.empty() ? find_tool(info) : tool};
  support.inspect(toolchain);
  toolchain.placeholders["tool"] = {toolchain.tool};

  Files sources;
  Digest identity;
  for (const EmbeddedFile& file : embedded_files_under(support.helper_folder)) {
    sources.emplace(file.path, file.bytes);
    identity.add(file.path, file.bytes);
  }
  toolchain.identity =
      identity.add("language", language)
          .add("tool", toolchain.tool.string())
          .add("version", toolchain.version)
          .add("installed", std::to_string(fs::last_write_time(toolchain.tool).time_since_epoch().count()))
          .add("commands", embedded_file("specs/languages.yaml"))
          .hex();
  const Files helpers =
      cached_files(toolchain.identity, [&] { return support.build_helpers(toolchain, sources); });
  toolchain.workspace = std::make_shared<Workspace>();
  const fs::path folder = toolchain.workspace->stage("helpers", helpers);
  toolchain.placeholders["helpers"] = {folder};
  toolchain.readable.push_back(folder);
  toolchain.placeholders["commands"] = {toolchain.workspace->stage("commands", stand_in_commands())};
  return toolchain;
}

}  // namespace

const LanguageSupport& language_support(const std::string& language) {
  if (language == "python") return k_python_support;
  return language == "java" ? k_java_support : k_native_support;
}

const Toolchain& toolchain_for(const std::string& language, const Sandbox& sandbox, const fs::path& tool) {
  work_folder();  // Made first, so that it is destroyed after the toolchains that live in it.
  static std::mutex mutex;
  static std::map<std::string, Toolchain> toolchains;
  const std::string key = fmt::format("{} {} {} {}", language, static_cast<int>(sandbox.files),
                                      sandbox.filters_system_calls, tool.string());
  const std::lock_guard lock(mutex);
  if (!toolchains.contains(key)) toolchains.emplace(key, set_up(language, sandbox, tool));
  return toolchains.at(key);
}

Captured ask_tool(const Strings& command, const fs::path& folder) {
  Launch launch{.command = command,
                .limits = {.cpu_seconds = 30, .wall_seconds = 30, .output_bytes = k_megabyte}};
  std::error_code error;
  launch.folder = fs::canonical(folder, error);
  if (error || ::access(launch.folder.c_str(), X_OK) != 0) launch.folder = "/";
  for (char** variable = environ; *variable != nullptr; ++variable)
    launch.environment.emplace_back(*variable);
  try {
    return run_captured(launch);
  } catch (const GraderError& error) {
    return {.exit = {.status = 1}, .errors = error.what()};
  }
}

std::vector<fs::path> runtime_folders(const fs::path& prefix) {
  std::vector<fs::path> folders;
  if (prefix == "/" || prefix == "/usr" || prefix == "/usr/local") return folders;
  for (const char* name : {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg",
                           "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"}) {
    std::error_code error;
    if (fs::exists(prefix / name, error)) folders.push_back(prefix / name);
  }
  return folders;
}

void throw_broken_toolchain(const Toolchain& toolchain, const std::string& evidence) {
  throw GraderError(fmt::format(
      "{} does not work here: {}\nRun 'fourcheck doctor'. On Debian or Ubuntu: sudo apt install {}",
      toolchain.tool.string(), visible(trim(evidence).substr(0, 600)), toolchain.info->package));
}

}  // namespace fourcheck
