// Why C or C++ that compiles on a student's machine does not compile here.
#include <fmt/format.h>

#include "run/native/native.hpp"

namespace fourcheck {
namespace {

constexpr std::string_view k_windows_headers = R"(
  windows.h conio.h dos.h direct.h tchar.h crtdbg.h corecrt.h corecrt_math.h winsock.h winsock2.h ws2tcpip.h
  winuser.h winbase.h wincon.h windef.h winnt.h windowsx.h synchapi.h consoleapi.h processenv.h mmsystem.h
  shellapi.h sdkddkver.h atlstr.h io.h process.h
)";
constexpr std::string_view k_windows_names = R"(
  scanf_s sscanf_s fscanf_s printf_s fprintf_s sprintf_s gets_s fopen_s strcpy_s strncpy_s strcat_s strncat_s
  strtok_s memcpy_s memmove_s localtime_s ctime_s getenv_s rand_s _itoa_s _itoa _getch _getche _kbhit _putch
  _stricmp _strnicmp _strdup _strupr _strlwr _strrev _sleep _countof _setmode _tmain _TCHAR __int64
  Sleep Beep GetStdHandle SetConsoleTextAttribute SetConsoleCursorPosition SetConsoleOutputCP
)";

struct NewHeaders {
  const char* standard;
  const char* names;
};
constexpr auto k_new_headers = std::to_array<NewHeaders>({
    {"C++20", "format"},
    {"C++23", "print expected generator mdspan flat_map flat_set stacktrace stdfloat spanstream"},
    {"C23", "stdbit.h stdckdint.h"},
});

/// The header that gcc or clang could not find, if that is the complaint.
std::string missing_header(const std::string& text) {
  if (text.ends_with(": No such file or directory")) return text.substr(0, text.rfind(':'));
  if (text.starts_with('\'') && contains(text, "' file not found"))
    return text.substr(1, text.find('\'', 1) - 1);
  return "";
}

std::string why_header_is_missing(const std::string& header, const Complaint& complaint,
                                  const Source& source) {
  const std::string name = lower(header);
  const std::string shown = visible_line(header, 80);
  for (const auto& [path, bytes] : source.files) {
    if (lower(fs::path(path).filename().string()) != fs::path(name).filename()) continue;
    return fmt::format("The header {} was not found under that name; the submission has {}.", shown,
                       visible_line(path, 80));
  }
  // In quotes, a name like io.h may well be the student's own.
  const bool is_system_header = contains(complaint.code, "<") || name == "windows.h" || name == "conio.h";
  if (is_system_header && has(split_words(k_windows_headers), name))
    return only_for_windows("the header " + shown);
  for (const NewHeaders& headers : k_new_headers) {
    if (is_system_header && has(split_words(headers.names), header))
      return fmt::format("The header <{}> is part of {}, and is newer than this compiler.", shown,
                         headers.standard);
  }
  return fmt::format(
      "The header {} is missing: the compiler finds it neither beside the program nor among "
      "this machine's libraries.",
      shown);
}

/// The name that the compiler does not know, if that is the complaint.
std::string undeclared_name(std::string_view text) {
  const auto says = [&](const char* words) { return contains(text, words); };
  if (std::ranges::none_of(
          std::array{"undeclared", "not declared", "implicit decl", "unknown type", "not name a type"}, says))
    return "";
  const auto first_quote = std::min({text.find('\''), text.find("\u2018"), text.size()});
  const Strings words = identifiers_in(text.substr(first_quote));
  return words.empty() ? "" : words[0];
}

/// The first name that the linker has no definition for, without its parameters.
std::string_view undefined_symbol(std::string_view log) {
  constexpr std::string_view marker = "undefined reference to ";
  const auto at = log.find(marker);
  if (at == std::string_view::npos) return {};
  log.remove_prefix(std::min(at + marker.size() + 1, log.size()));  // Linkers differ in their quotes.
  return log.substr(0, log.find_first_of("(['\n"));
}

/// The linker's own places are offsets, or lines under a temporary path.
Fault at_first_use(const std::string& name, std::string message, const Source& source) {
  const auto uses_it = [&](std::string_view line) { return has(identifiers_in(line), name); };
  for (const auto& [path, bytes] : source.files) {
    if (const int line = find_code_line(bytes, source.language, uses_it))
      return {.file = path, .line = line, .message = std::move(message)};
  }
  return {.file = source.entry, .message = std::move(message)};
}

}  // namespace

std::optional<Fault> diagnose_native(const Complaint& complaint, const Source& source,
                                     const Toolchain& /*toolchain*/) {
  if (const std::string header = missing_header(complaint.text); !header.empty())
    return complaint.with_cause(why_header_is_missing(header, complaint, source));
  const Strings windows_names = split_words(k_windows_names);
  if (const std::string name = undeclared_name(complaint.text); has(windows_names, name))
    return complaint.with_cause(only_for_windows("`" + name + "`"));

  const std::string symbol = visible_line(undefined_symbol(complaint.log), 80);
  const Strings parts = identifiers_in(symbol);
  if (!complaint.text.empty() || parts.empty()) return std::nullopt;
  if (symbol == "main") return complaint.with_cause("It has no main function.");
  return at_first_use(
      parts.back(),
      has(windows_names, symbol)
          ? only_for_windows("`" + symbol + "`")
          : fmt::format(
                "It uses `{}`, and no definition to match is in the program or in the standard library.",
                symbol),
      source);
}

}  // namespace fourcheck
