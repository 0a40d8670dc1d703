#include "hosting/environment.hpp"

#include <fmt/format.h>

#include <array>

#include "util/charset.hpp"

namespace fourcheck {
namespace {

/// A command line made only of these words and of numbers clears the screen or pauses. The helpers start no
/// process for it, which over thousands of games would take minutes.
constexpr const char* k_idle_words =
    "FOURCHECK_IDLE_WORDS=clear /usr/bin/clear cls reset tput pause >nul sleep cmd cmd.exe /c";

}  // namespace

Strings student_environment(const Source& source) {
  Strings variables = {"USER=student", "LOGNAME=student", "USERNAME=student",
                       "COLUMNS=80",   "LINES=24",        k_idle_words};
  if (!source.provided.empty())
    variables.push_back("FOURCHECK_PROVIDED=" + join({source.provided.begin(), source.provided.end()}, "\t"));
  return variables;
}

Strings task_environment(Task task, Speed speed) {
  constexpr std::array tasks = {"play", "observe", "call", "trace", "draft"};
  constexpr std::array speeds = {"shared", "forked", "fresh"};
  return {fmt::format("FOURCHECK_TASK={}", tasks.at(static_cast<int>(task))),
          fmt::format("FOURCHECK_SPEED={}", speeds.at(static_cast<int>(speed)))};
}

Files source_folder(const Source& source) {
  Files files = source.files;
  for (const auto& [name, bytes] : source.data)
    files.emplace(fs::path(source.entry).replace_filename(name), bytes);
  return files;
}

Source without_byte_order_marks(Source source) {
  for (auto& [path, bytes] : source.files) bytes = std::string(without_byte_order_mark(bytes));
  return source;
}

}  // namespace fourcheck
