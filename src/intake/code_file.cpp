#include "intake/code_file.hpp"

#include "intake/includes.hpp"
#include "intake/source.hpp"
#include "intake/tokens.hpp"
#include "lab/languages.hpp"
#include "util/charset.hpp"

namespace fourcheck {
namespace {

std::string in_any_style(std::string_view name) {
  std::string plain = lower(name);
  std::erase(plain, '_');
  return plain;
}

std::set<std::string> definitions_in(const std::vector<Token>& tokens, bool is_python) {
  static const Strings declaring = {"def", "class", "interface", "enum", "record"};
  static const Strings before_a_call = {"new", "return", "else", "throw"};
  std::set<std::string> names;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const std::string& before = tokens[i - 1].text;
    const bool follows_a_type =
        is_name(before) ? !has(before_a_call, before) : before == "]" || before == ">";
    if (has(declaring, before) || (!is_python && follows_a_type && tokens[i + 1].text == "("))
      names.insert(in_any_style(tokens[i].text));
  }
  return names;
}

bool is_python_action(std::string_view line) {
  const std::string_view word = first_word(line);
  if (word.empty() || has(Strings{"def", "class", "import", "from"}, word)) return false;
  return has(Strings{"if", "while", "for", "try", "with"}, word) || line.find('(') < line.find('=');
}

}  // namespace

CodeFile::CodeFile(Unwrapped unwrapped) : content(std::move(unwrapped)), path(content.path) {
  if (const LanguageInfo* info = language_of_file(content.path)) language = info->id;
  if (!content.problem.empty()) {
    starts_itself = has_main = language == "python";
    return;
  }
  const std::string text = decode(content.bytes).text;
  const std::string code = bare_code(text, language);
  const Strings words = identifiers_in(code);
  has_main = language == "python" ? !words.empty() : has(words, "main");
  starts_itself = language == "python" ? std::ranges::any_of(split_lines(code), is_python_action) : has_main;
  if (!is_native()) definitions = definitions_in(tokens_in(text, language), language == "python");
  if (language == "java") {
    names = {words.begin(), words.end()};
    const std::string stem = lower(path.stem().string());
    // Dots stay in these, since `Board.class` declares nothing.
    const Strings tokens = split_words(code, " \t\r\n<{};");
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      if (tokens[i - 1] != "class") continue;
      names.erase(tokens[i]);
      if (lower(tokens[i]) == stem) own_class = tokens[i];
    }
  } else if (language == "python") {
    for (const std::string_view line : split_lines(code)) {
      if (!contains(line, "import")) continue;
      for (const std::string& word : identifiers_in(line)) names.insert(word);
    }
  } else {
    for (const Include& include : includes_in(text)) names.insert(fs::path(include.name).filename().string());
  }
}

bool CodeFile::is_test() const {
  const std::string stem = path.stem().string();
  return lower(stem).starts_with("test_") || lower(stem).ends_with("_test") || stem.ends_with("Test");
}

bool CodeFile::defines(std::string_view name) const {
  return definitions.contains(in_any_style(name));
}

bool CodeFile::refers_to(const CodeFile& other) const {
  if (this == &other) return false;
  if (is_native()) {
    const bool implements_header = language.empty() && !other.has_main &&
                                   lower(other.path.stem().string()) == lower(path.stem().string());
    return other.is_native() && (implements_header || names.contains(other.path.filename().string()));
  }
  if (other.language != language) return false;
  const fs::path folder = other.path.parent_path();
  const fs::path name = other.path.stem() == "__init__" ? folder.filename() : other.path.stem();
  if (!names.contains(other.own_class.empty() ? name.string() : other.own_class)) return false;
  // A namesake in an unrelated folder is another project's file.
  return (other.is_provided && language == "java") || folder == path.parent_path() ||
         names.contains(folder.filename().string());
}

}  // namespace fourcheck
