// Finding a newer Python than the usual one.
#include <mutex>
#include <set>

#include "os/terminal.hpp"
#include "run/python/python.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// By minor version, newest first.
using Interpreters = std::multimap<long long, fs::path, std::greater<>>;

/// pyenv's own files come before PATH, where its shims work only for the versions that are switched on.
Interpreters installed_interpreters(int newer_than) {
  constexpr int most_versions_ahead = 12;
  Interpreters found;
  fs::path pyenv = environment_variable("PYENV_ROOT");
  if (pyenv.empty()) pyenv = fs::path("/") / environment_variable("HOME") / ".pyenv";
  std::error_code error;
  std::set<fs::path, std::greater<>> versions;
  for (const fs::directory_entry& entry : fs::directory_iterator(pyenv / "versions", error))
    versions.insert(entry.path());
  for (const fs::path& folder : versions) {
    const Strings parts = split_words(folder.filename().string(), ".");
    const long long minor = parts.size() > 1 && parts[0] == "3" ? to_integer(parts[1]).value_or(0) : 0;
    if (minor > newer_than) found.emplace(minor, folder / "bin" / "python3");
  }
  for (int minor = newer_than + 1; minor <= newer_than + most_versions_ahead; ++minor) {
    if (const auto tool = find_program("python3." + std::to_string(minor))) found.emplace(minor, *tool);
  }
  return found;
}

const Toolchain* newest_that_works(const Toolchain& usual) {
  const int usual_minor = static_cast<int>(to_integer(split(usual.version, '.').at(1)).value_or(0));
  for (const auto& [minor, tool] : installed_interpreters(usual_minor)) {
    try {
      return &toolchain_for(usual.info->id, usual.sandbox, tool);
    } catch (const GraderError&) {
      // Nobody asked for this one, so it need not work.
    }
  }
  return nullptr;
}

}  // namespace

const Toolchain* newer_python(const Toolchain& usual) {
  if (!environment_variable(usual.info->override_variable).empty()) return nullptr;
  static std::mutex mutex;
  static std::map<const Workspace*, const Toolchain*> by_usual;
  const std::lock_guard lock(mutex);
  const Workspace* key = usual.workspace.get();
  if (!by_usual.contains(key)) by_usual.emplace(key, newest_that_works(usual));
  return by_usual.at(key);
}

}  // namespace fourcheck
