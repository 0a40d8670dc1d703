#include "intake/source.hpp"

namespace fourcheck {
namespace {

/// Where the comment or literal at the start of `text` ends; 0 if none starts there.
std::size_t skippable_length(std::string_view text, bool python) {
  const auto up_to = [&](std::string_view end, std::size_t from) {
    const auto at = text.find(end, from);
    return at == std::string_view::npos ? text.size() : at + end.size();
  };
  if (text.starts_with(python ? "#" : "//")) return up_to("\n", 1);
  if (!python && text.starts_with("/*")) return up_to("*/", 2);
  if (text.starts_with(R"(""")") || (python && text.starts_with("'''"))) return up_to(text.substr(0, 3), 3);
  if (text[0] != '"' && text[0] != '\'') return 0;
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

}  // namespace

std::string bare_code(std::string_view text, std::string_view language) {
  std::string code(text);
  for (std::size_t at = 0; at < code.size();) {
    const std::size_t end = at + skippable_length(std::string_view(code).substr(at), language == "python");
    if (end == at) ++at;
    for (; at < end; ++at) {
      if (code[at] != '\n') code[at] = ' ';
    }
  }
  return code;
}

}  // namespace fourcheck
