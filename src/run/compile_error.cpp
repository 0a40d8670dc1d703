// A failed compile on this machine. hosting/compile_error.hpp has the words.
#include "run/language.hpp"

namespace fourcheck {

std::string Compiled::log() const {
  std::string text = run.output + run.errors;
  const std::string folder = work_folder();
  for (auto at = text.find(folder); at != std::string::npos; at = text.find(folder, at))
    text.replace(at, text.find_first_of(" \t\n:", at + folder.size()) - at, "...");
  return text;
}

void throw_compile_error(const Compiled& compiled, const Source& source, const Toolchain& toolchain) {
  const Complaint complaint = first_complaint(compiled.log(), source);
  throw compile_error(complaint, language_support(source.language).diagnose(complaint, source, toolchain),
                      toolchain.version, compiled.run.exit.breach);
}

int find_code_line(std::string_view bytes, std::string_view language,
                   const std::function<bool(std::string_view)>& test) {
  const std::string code = bare_code(bytes, language);
  const auto lines = split_lines(code);
  const auto found = std::ranges::find_if(lines, test);
  return found == lines.end() ? 0 : static_cast<int>(found - lines.begin()) + 1;
}

}  // namespace fourcheck
