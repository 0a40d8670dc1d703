// The packages that a lab allows. A program gets a folder of links to them in place of site-packages.
#include <fmt/format.h>

#include <mutex>

#include "run/python/python.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

InstalledPackages ask_for_packages(const Toolchain& python, const Strings& names) {
  Strings command = {python.tool, "-B", python.placeholders.at("helpers").at(0) + "/launch.pyc",
                     "find-packages"};
  command.insert(command.end(), names.begin(), names.end());
  // Not in the current folder, which a relative PYTHONPATH would name, and which may be a student's.
  const Captured answer = ask_tool(command, "/");
  if (!answer.exit.succeeded()) throw_unusable_package(join_prose(names, "and"), python, answer.errors);
  InstalledPackages packages;
  for (const std::string_view line : split_lines(answer.output)) {
    const auto fields = split(line, '\t');
    if (fields.size() == 3 && fields[0] == "entry") packages.entries.emplace(fields[1], fields[2]);
    if (fields.size() == 3 && fields[0] == "failure") packages.failures.emplace(fields[1], fields[2]);
  }
  return packages;
}

}  // namespace

const InstalledPackages& find_packages(const Toolchain& python, const Strings& names) {
  static std::mutex mutex;
  static std::map<std::pair<fs::path, Strings>, InstalledPackages> answers;
  const std::lock_guard lock(mutex);
  const std::pair key(python.tool, names);
  if (!answers.contains(key))
    answers.emplace(key, names.empty() ? InstalledPackages{} : ask_for_packages(python, names));
  return answers.at(key);
}

void offer_packages(Program& program, const InstalledPackages& packages) {
  const fs::path folder = program.workspace->stage("packages", {});
  for (const auto& [name, path] : packages.entries) {
    fs::create_symlink(path, folder / name);
    program.launch.readable.push_back(path);
  }
  program.launch.environment.push_back("FOURCHECK_PACKAGES=" + folder.string());
}

void throw_unusable_package(const std::string& name, const Toolchain& python, const std::string& evidence) {
  throw GraderError(fmt::format(
      "the lab allows {} under languages.python.packages, but {} cannot import it: {}\n"
      "Install it for {}, where other users can read it, or name another Python in FOURCHECK_PYTHON.",
      name, python.version, visible_line(trim(evidence), 300), python.tool.string()));
}

}  // namespace fourcheck
