#include "hosting/compile_error.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_log_lines_shown = 30;

std::string start_of_log(const std::string& log) {
  Strings lines;
  for (const std::string_view line : split_lines(log)) {
    if (lines.size() == k_log_lines_shown) return join(lines, "\n") + "\n...";
    std::string plain(line);
    std::ranges::replace(plain, '\t', ' ');
    lines.push_back(visible_line(plain, 300));
  }
  return join(lines, "\n");
}

std::string line_of(std::string_view bytes, int number) {
  const auto lines = split_lines(bytes);
  return number > 0 && number <= std::ssize(lines) ? std::string(lines[number - 1]) : "";
}

}  // namespace

Complaint first_complaint(const std::string& log, const Source& source) {
  for (const std::string_view line : split_lines(log)) {
    const auto error = line.find("error: ");
    if (error == std::string_view::npos) continue;
    for (const auto& [path, bytes] : source.files) {
      const std::string_view place = line.substr(line.starts_with("./") ? 2 : 0);
      if (!place.starts_with(path + ":")) continue;
      const int number =
          static_cast<int>(to_integer(split(place.substr(path.size() + 1), ':')[0]).value_or(0));
      return {path, number, std::string(line.substr(error + 7)), line_of(bytes, number), log};
    }
  }
  return {.file = source.entry, .log = log};
}

CompileError compile_error(const Complaint& complaint, const std::optional<Fault>& cause,
                           const std::string& toolchain, Breach compilers_breach) {
  const std::string log = start_of_log(complaint.log);
  const std::string failure = "The program does not compile with " + toolchain;
  if (cause) return {failure + ". " + cause->message, cause->file, cause->line, log};
  const std::string detail = !complaint.text.empty() ? ": " + visible_line(complaint.text)
                             : compilers_breach != Breach::none
                                 ? ". The compiler was stopped at its limit of time, memory or output."
                                 : ".";
  return {failure + detail, complaint.file, complaint.line, log};
}

void refuse_encoding(const Files& files, const std::string& toolchain, Charset refused) {
  for (const auto& [path, bytes] : files) {
    if (decode(bytes).charset != refused) continue;
    throw CompileError(
        fmt::format("The file {} is saved as {}, which {} cannot read. Save it with the encoding UTF-8.",
                    visible_line(path), refused == Charset::utf16 ? "UTF-16" : "Latin-1 or Windows-1252",
                    toolchain),
        path, 0, "");
  }
}

std::string only_for_windows(std::string_view what) {
  return fmt::format("The program uses {}, which is for Windows only, and programs are graded on Linux.",
                     what);
}

}  // namespace fourcheck
