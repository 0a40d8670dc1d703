#include "web/lacks.hpp"

#include <fmt/format.h>

#include "hosting/python.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck::web {
namespace {

/// Standard modules that Pyodide leaves out, and then those that Python has dropped since 3.8. Editors add
/// imports of them unasked. Most whose names start with an underscore are missing too.
constexpr std::string_view k_modules_not_in_pyodide = R"(
  curses dbm ensurepip grp idlelib pwd pydoc_data readline resource syslog tkinter turtle turtledemo venv
  aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp lib2to3 mailcap nis
  nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib
)";

}  // namespace

void throw_beyond_browser(const std::string& what) {
  throw GraderError(
      fmt::format("The program uses {}, which a browser does not have. That is no mistake, but this page "
                  "cannot check it.",
                  what));
}

void refuse_missing_module(const std::string& name, const std::optional<Strings>& packages) {
  if (is_windows_module(name)) return;
  if (name.starts_with('_') || has(split_words(k_modules_not_in_pyodide), name) ||
      (packages && has(*packages, name)))
    throw GraderError(
        fmt::format("The program imports `{}`, which this page does not have. If it does not need "
                    "that import, remove it. If it does, this page cannot check it.",
                    name));
  if (!packages)
    throw GraderError(fmt::format(
        "The program imports `{}`, which is not here. If it is your own file, choose it together with the "
        "program, or choose their folder. If it is a library, this page cannot check the program.",
        name));
}

void refuse_failed_import(const Fault& fault, const std::optional<Strings>& packages,
                          const Strings& own_modules) {
  if (const std::string name = missing_module(fault.message); !name.empty())
    return refuse_missing_module(name, packages);
  // Such as: ImportError: cannot import name 'Num' from 'ast'
  const std::vector<std::string_view> parts = split(fault.message, '\'');
  if (parts.size() < 5 || parts[0] != "ImportError: cannot import name " || parts[2] != " from ") return;
  const std::string library(split(parts[3], '.')[0]);
  if (library == "ctypes" || has(own_modules, library)) return;
  throw GraderError(
      fmt::format("{}:{} imports `{}` from `{}`, which has no such name in this page's Python. If it is "
                  "misspelt or not needed, mend that line. If your own Python has it, this page "
                  "cannot check the program.",
                  visible_line(fault.file), fault.line, parts[1], parts[3]));
}

void throw_too_deep(const std::optional<Fault>& shallow) {
  const bool has_place = shallow && shallow->line > 0 && shallow->message.starts_with("RecursionError");
  throw GraderError(
      fmt::format("The program's calls are nested deeper than a browser can follow{}. Look for a function, "
                  "property or method "
                  "that calls itself without end. If it is meant to go hundreds of calls deep, this page "
                  "cannot check it.",
                  has_place ? fmt::format(", at {}:{}", visible_line(shallow->file), shallow->line) : ""));
}

}  // namespace fourcheck::web
