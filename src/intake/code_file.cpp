#include "intake/code_file.hpp"

#include "intake/includes.hpp"
#include "intake/source.hpp"
#include "lab/languages.hpp"
#include "util/charset.hpp"

namespace fourcheck {

CodeFile::CodeFile(Unwrapped unwrapped) : content(std::move(unwrapped)), path(content.path) {
  if (const LanguageInfo* info = language_of_file(content.path)) language = info->id;
  if (!content.problem.empty()) {
    has_main = language == "python";
    return;
  }
  const std::string text = decode(content.bytes).text;
  const std::string code = bare_code(text, language);
  const Strings words = identifiers_in(code);
  has_main = language == "python" ? !words.empty() : has(words, "main");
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
  return folder == path.parent_path() || names.contains(folder.filename().string());
}

}  // namespace fourcheck
