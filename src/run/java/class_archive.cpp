// An archive of parsed and verified classes, which spares each JVM from loading the helpers, ASM and Scanner.
//
// A JVM takes an archive only if the class path begins with the very jars that it was made from: the same
// paths, sizes and times. Every temporary path differs from one run of fourcheck to the next, so the jars go
// into a folder of a fixed name, which is reached by a relative path, and get javac's time. A JVM that finds
// anything amiss ignores the archive, and the helpers' own folder still follows on the class path.
#include <array>
#include <mutex>

#include "run/java/java.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_archive_name = "classes.jsa";
constexpr std::array k_archived_jars = {"helpers.jar", "asm.jar"};
/// Moving an archive to a random address takes some milliseconds, and guards nothing from a program that
/// runs in the same process.
constexpr std::array k_archive_options = {"-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"};

fs::path folder_of_jars(const Toolchain& toolchain) {
  return work_folder() / ("java-" + toolchain.identity);
}

/// Programs and compilers alike run in a subfolder of a workspace.
std::string relative_class_path(const Toolchain& toolchain) {
  Strings paths;
  for (const char* jar : k_archived_jars)
    paths.push_back("../.." / folder_of_jars(toolchain).filename() / jar);
  return join(paths, ":");
}

/// Does nothing if they are there already.
void place_jars(const Toolchain& toolchain, const std::function<std::string(const char*)>& bytes_of) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (fs::exists(folder_of_jars(toolchain))) return;
  Files jars;
  for (const char* jar : k_archived_jars) jars[jar] = bytes_of(jar);
  const Workspace workspace;
  const fs::path staged = workspace.stage("jars", jars);
  for (const char* jar : k_archived_jars)
    fs::last_write_time(staged / jar, fs::last_write_time(toolchain.tool));
  fs::rename(staged, folder_of_jars(toolchain));
}

}  // namespace

Files make_class_archive(const Toolchain& toolchain, const Files& helpers) {
  const fs::path jar_tool = toolchain.tool.parent_path() / "jar";
  if (!fs::exists(jar_tool)) return {};
  Strings pack = {jar_tool};
  std::ranges::copy_if(toolchain.info->compile_helpers, std::back_inserter(pack),
                       [](const std::string& option) { return option.starts_with("-J"); });
  pack.insert(pack.end(), {"c0Mf", "{out}/helpers.jar", "fourcheck"});
  Toolchain tools = toolchain;
  // Without them, `jar` takes seconds to choose a name for its temporary file.
  tools.readable.insert(tools.readable.end(), {"/dev/random", "/dev/urandom"});
  Files made = compile_in_sandbox(tools, helpers, pack, {}).files;
  if (made.empty()) return {};
  place_jars(toolchain, [&](const char* jar) { return made.contains(jar) ? made.at(jar) : helpers.at(jar); });

  const Strings& run = toolchain.info->run;
  Strings rehearse(run.begin(), std::ranges::find(run, "{archive}"));
  std::ranges::copy(k_archive_options, std::back_inserter(rehearse));
  rehearse.insert(rehearse.end(), {std::string("-XX:ArchiveClassesAtExit={out}/") + k_archive_name, "-cp",
                                   relative_class_path(toolchain), "fourcheck.Rehearsal"});
  tools.readable.push_back(folder_of_jars(toolchain));
  made.merge(compile_in_sandbox(tools, {}, rehearse, {{"memory_mb", {"256"}}}).files);
  return made.contains(k_archive_name) ? made : Files{};
}

Program assemble_java(const Source& source, const Toolchain& toolchain, const Files& built,
                      Placeholders placeholders) {
  const fs::path helpers = toolchain.placeholders.at("helpers").at(0);
  Strings& options = placeholders["archive"];
  std::string class_path = helpers.string() + ":" + (helpers / "asm.jar").string();
  Toolchain with_jars = toolchain;
  if (fs::exists(helpers / k_archive_name)) {
    place_jars(toolchain, [&](const char* jar) { return read_file(helpers / jar, 64 * k_megabyte); });
    with_jars.readable.push_back(folder_of_jars(toolchain));
    options = {"-XX:SharedArchiveFile=" + (helpers / k_archive_name).string()};
    std::ranges::copy(k_archive_options, std::back_inserter(options));
    class_path.insert(0, relative_class_path(toolchain) + ":");
  }
  placeholders["class_path"] = {class_path};
  return assemble_program(source, with_jars, built, std::move(placeholders));
}

}  // namespace fourcheck
