// For programs that do not parse. With no tree there are no scopes, loops or functions: only a row of
// statements, in which a name is one variable throughout.
#include <array>
#include <span>

#include "intake/tokens.hpp"
#include "similarity/normal/expressions.hpp"
#include "similarity/normal/vocabulary.hpp"

namespace fourcheck::normal {
namespace {

using TokenSpan = std::span<const Token>;

class FlatReader {
 public:
  explicit FlatReader(bool is_python) : is_python_(is_python) {}

  void read(int file, const std::vector<Token>& tokens) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string& text = tokens[at].text;
      const bool separates = text == ";" || (!is_python_ && (text == "{" || text == "}"));
      if (!separates && at + 1 < tokens.size() && !ends_line(tokens, start, at)) continue;
      add(file, TokenSpan(tokens).subspan(start, at + (separates ? 0 : 1) - start));
      start = at + 1;
    }
  }

  NormalProgram finish() {
    return {{{.is_start = true, .steps = std::move(steps_)}}, std::vector<Variable>(variables_.size()), {}};
  }

 private:
  /// Brackets are not counted, as one that is missing is often why there is no tree.
  bool ends_line(const std::vector<Token>& tokens, std::size_t start, std::size_t at) const {
    if (tokens[at + 1].line == tokens[at].line) return false;
    if (!is_python_) return tokens[start].text == "#";
    const std::string& last = tokens[at].text;
    const std::string& next = tokens[at + 1].text;
    return !has(std::array{"(", "[", "{", ",", "\\", "and", "or", "+"}, last) && nesting_of(next) >= 0 &&
           next != "and" && next != "or";
  }

  void add(int file, TokenSpan tokens) {
    // A comment in triple quotes is no statement either.
    if (std::ranges::all_of(tokens, [](const Token& token) { return token.text == k_literal; }) ||
        has(std::array{"#", "import", "from", "package", "using", "pass"}, tokens[0].text))
      return;
    const Place place{file, tokens.front().line, tokens.back().line};
    const auto sign = std::ranges::find_if_not(tokens, is_name, &Token::text);
    const bool only_declares = sign == tokens.end() && tokens.size() > 1 &&
                               !has(std::array{"return", "else", "raise", "throw"}, tokens[0].text);
    if (only_declares) return;
    if (sign != tokens.begin() && sign != tokens.end() &&
        has(std::array{"=", "+=", "-=", "*=", "++", "--"}, sign->text)) {
      steps_.push_back({Step::Kind::assign, place, row_of({sign, tokens.end()}), variable(sign[-1].text)});
    } else {
      steps_.push_back({Step::Kind::returns, place, row_of(tokens)});  // The kind that is never dropped.
    }
  }

  Term row_of(TokenSpan tokens) {
    Term row{Term::Kind::list};
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string& text = tokens[at].text;
      const bool is_called = at + 1 < tokens.size() && tokens[at + 1].text == "(";
      const bool is_member = at > 0 && tokens[at - 1].text == ".";
      if (text == k_literal) {
        row.parts.push_back(text_term(tokens[at].literal));
      } else if (!is_name(text) || is_keyword(text)) {
        if (text != "(" && text != ")" && text != ":") row.parts.push_back({Term::Kind::word, text});
      } else if (is_called && !is_library_name(text)) {
        row.parts.push_back({Term::Kind::call});
      } else {
        const bool is_library = (is_called || is_member || talks(text)) && is_library_name(text);
        row.parts.push_back(is_library ? Term{Term::Kind::word, text} : variable(text));
      }
    }
    return row;
  }

  Term variable(const std::string& name) {
    return variable_term(variables_.try_emplace(name, variables_.size()).first->second);
  }

  bool is_python_;
  Steps steps_;
  std::map<std::string, std::size_t> variables_;
};

}  // namespace

NormalProgram read_flat(const Source& source) {
  FlatReader reader(source.language == "python");
  int position = 0;
  for (const auto& [path, text] : source.files) reader.read(position++, tokens_in(text, source.language));
  return reader.finish();
}

}  // namespace fourcheck::normal
