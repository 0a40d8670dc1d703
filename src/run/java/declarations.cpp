#include "run/java/java.hpp"

namespace fourcheck {
namespace {

bool declares_a_class(const std::string& word) {
  return word == "class" || word == "enum" || word == "interface" || word == "record";
}

}  // namespace

Declarations read_declarations(std::string_view bytes) {
  const std::string code = bare_code(bytes, "java");
  Declarations found;
  std::string statement;
  std::string current_class;
  int depth = 0;
  for (const char c : code) {
    if (c != '{' && c != '}' && c != ';') {
      statement += c;
      continue;
    }
    const Strings words = split_words(std::exchange(statement, ""), " \t\r\n<>()");
    const auto keyword = std::ranges::find_if(words, declares_a_class);
    if (depth == 0 && words.size() > 1 && words[0] == "package")
      found.package = join({words.begin() + 1, words.end()}, "");
    if (depth == 0 && c == '{' && words.end() - keyword > 1) {
      current_class = *(keyword + 1);
      if (found.first_class.empty()) found.first_class = current_class;
      if (has(words, "public") && found.public_class.empty()) found.public_class = current_class;
    }
    if (depth == 1 && c == '{' && has(words, "main") && has(words, "void"))
      found.class_with_main = current_class;
    if (depth == 0 && c == '{' && has(words, "main") && has(words, "void") && !has(words, "static"))
      found.has_main_outside_classes = true;
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
  }
  return found;
}

int line_of_class(std::string_view bytes, const std::string& name) {
  std::string previous;
  return find_code_line(bytes, "java", [&](std::string_view line) {
    return std::ranges::any_of(split_words(line, " \t\r<>(){};"), [&](const std::string& word) {
      return declares_a_class(std::exchange(previous, word)) && word == name;
    });
  });
}

}  // namespace fourcheck
