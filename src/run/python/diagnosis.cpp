// Why a Python program does not compile here, or does not start.
#include <fmt/format.h>

#include "run/python/python.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_windows_modules = R"(
  msvcrt winsound winreg _winapi nt msilib win32api win32con win32console win32gui win32com pywintypes
)";
constexpr std::string_view k_windows_in_ctypes = "windll oledll WinDLL OleDLL";

/// What a message holds in quotes after `start`; empty unless it starts so.
std::string quoted_after(std::string_view message, std::string_view start) {
  if (!message.starts_with(start)) return "";
  message.remove_prefix(start.size());
  return std::string(message.substr(0, message.find('\'')));
}

std::string why_module_is_missing(const std::string& name, const Toolchain& python,
                                  const std::optional<Strings>& packages) {
  if (has(split_words(k_windows_modules), name)) return only_for_windows("the module `" + name + "`");
  if (name == "tkinter" || name == "_tkinter")
    return fmt::format(
        "The program imports `tkinter`, which this {} lacks. Programs are graded with no screen to open a "
        "window on.",
        python.version);
  // A name like _curses is a part of the standard library that this Python was built without.
  const std::string lack =
      packages && !name.starts_with('_')
          ? fmt::format("is not in the standard library of {} or among the lab's packages", python.version)
          : fmt::format("{} cannot find here", python.version);
  return fmt::format(
      "The program imports `{}`, which {}. If it is your own file, hand it in beside the program. If it is a "
      "library, staff can allow it: install it for the grading Python, and list it under "
      "`languages.python.packages` in the lab's spec.",
      name, lack);
}

std::string why_it_failed(const std::string& message, const Toolchain& python,
                          const std::optional<Strings>& packages) {
  const std::string module = quoted_after(message, "ModuleNotFoundError: No module named '");
  // With a dot, the library is there and the name inside it is wrong.
  if (!module.empty() && !contains(module, ".")) {
    if (packages && has(*packages, module)) throw_unusable_package(module, python, message);
    return why_module_is_missing(module, python, packages);
  }
  for (const char* start :
       {"AttributeError: module 'ctypes' has no attribute '", "ImportError: cannot import name '"}) {
    const std::string name = quoted_after(message, start);
    if (contains(message, "'ctypes'") && has(split_words(k_windows_in_ctypes), name))
      return only_for_windows("`ctypes." + name + "`");
  }
  const std::string name = quoted_after(message, "NameError: name '");
  if (name.starts_with('_') && name.ends_with('_') && split_words(name, "_") == Strings{"name"})
    return fmt::format(
        "`{}` is not defined. Python's own variable is `__name__`, with two underscores on each side.", name);
  return "";
}

/// prepare.py writes the line, a tab and the message.
std::optional<Fault> read_never_called(const Source& source, const Files& built) {
  const auto file = built.find("never-called");
  if (file == built.end() || source.main_file != source.entry) return std::nullopt;
  const auto fields = split(file->second, '\t');
  return Fault{.file = source.entry,
               .line = static_cast<int>(to_integer(fields.at(0)).value_or(0)),
               .message = visible_line(fields.at(1), 400)};
}

}  // namespace

std::optional<Fault> diagnose_python(const Complaint& complaint, const Source& /*source*/,
                                     const Toolchain& /*toolchain*/) {
  constexpr std::string_view marker = "note: ";
  const auto lines = split_lines(complaint.log);
  if (complaint.text.empty() || lines.size() < 2 || !lines.back().starts_with(marker)) return std::nullopt;
  return complaint.with_cause(visible_line(lines.back().substr(marker.size())));
}

WhyItStopped explain_python_start(const Source& source, const Files& built, const Toolchain& python,
                                  const BuildOptions& options) {
  return [python, packages = options.packages,
          never_called = options.start.empty() ? read_never_called(source, built) : std::nullopt](
             const Outcome& outcome) -> std::optional<Fault> {
    if (!outcome.fault) return outcome.exit.succeeded() ? never_called : std::nullopt;
    Fault cause = *outcome.fault;
    cause.message = why_it_failed(cause.message, python, packages);
    return cause.message.empty() ? std::nullopt : std::optional(cause);
  };
}

}  // namespace fourcheck
