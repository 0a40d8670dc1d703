#include "hosting/python.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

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

std::string why_module_is_missing(const std::string& name, const std::string& python,
                                  const std::optional<Strings>& packages) {
  if (is_windows_module(name)) return only_for_windows("the module `" + name + "`");
  if (name == "tkinter" || name == "_tkinter")
    return fmt::format(
        "The program imports `tkinter`, which this {} lacks. Programs are graded with no screen to open a "
        "window on.",
        python);
  // A name like _curses is a part of the standard library that this Python was built without.
  const std::string lack =
      packages && !name.starts_with('_')
          ? fmt::format("is not in the standard library of {} or among the lab's packages", python)
          : fmt::format("{} cannot find here", python);
  return fmt::format(
      "The program imports `{}`, which {}. If it is your own file, hand it in beside the program. If it is a "
      "library, staff can allow it: install it for the grading Python, and list it under "
      "`languages.python.packages` in the lab's spec.",
      name, lack);
}

std::string why_it_failed(const std::string& message, const std::string& python,
                          const std::optional<Strings>& packages, const RefusePackage& refuse) {
  if (const std::string module = missing_module(message); !module.empty()) {
    if (packages && has(*packages, module)) refuse(module, message);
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

std::optional<Fault> diagnose_python(const Complaint& complaint) {
  constexpr std::string_view marker = "note: ";
  const auto lines = split_lines(complaint.log);
  if (complaint.text.empty() || lines.size() < 2 || !lines.back().starts_with(marker)) return std::nullopt;
  return complaint.with_cause(visible_line(lines.back().substr(marker.size())));
}

}  // namespace

Strings python_paths(const Source& source) {
  Strings paths = {"./" + source.entry};
  for (const auto& [path, bytes] : source.files) {
    if (path != source.entry) paths.push_back("./" + path);
  }
  return paths;
}

void throw_python_error(const std::string& log, const Source& source, const std::string& python,
                        Breach breach) {
  const Complaint complaint = first_complaint(log, source);
  // Latin-1 is fine where the file declares it, so it is blamed only once Python has refused the file.
  if (contains(lower(log), "decode") || contains(log, "encoding"))
    refuse_encoding({{complaint.file, source.files.at(complaint.file)}}, python, Charset::windows_1252);
  throw compile_error(complaint, diagnose_python(complaint), python, breach);
}

Files with_python_data(const Source& source, Files built) {
  // An imported module's `__file__` is its compiled form.
  for (const fs::path variant : {"plain", "stoppable", "observed"}) {
    for (const auto& [name, bytes] : source.data)
      built.emplace((variant / source.entry).replace_filename(name), bytes);
  }
  return built;
}

bool can_share_a_process(const Files& built) {
  return built.contains("shareable");
}

Observing observing_for(const Files& built) {
  return built.contains("hides-errors") ? Observing::all : Observing::sample;
}

std::string missing_module(std::string_view message) {
  const std::string module = quoted_after(message, "ModuleNotFoundError: No module named '");
  // With a dot, the library is there and the name inside it is wrong.
  return contains(module, ".") ? "" : module;
}

bool is_windows_module(const std::string& name) {
  return has(split_words(k_windows_modules), name);
}

WhyItStopped explain_python_start(const Source& source, const Files& built, const std::string& python,
                                  const BuildOptions& options, RefusePackage refuse) {
  return [python, refuse = std::move(refuse), packages = options.packages,
          never_called = options.start.empty() ? read_never_called(source, built) : std::nullopt](
             const Outcome& outcome) -> std::optional<Fault> {
    if (!outcome.fault) return outcome.exit.succeeded() ? never_called : std::nullopt;
    Fault cause = *outcome.fault;
    cause.message = why_it_failed(cause.message, python, packages, refuse);
    return cause.message.empty() ? std::nullopt : std::optional(cause);
  };
}

}  // namespace fourcheck
