#include "intake/tokens.hpp"

#include <array>

#include "intake/source.hpp"
#include "util/charset.hpp"

namespace fourcheck {
namespace {

constexpr int k_tab_width = 8;
constexpr std::array<std::string_view, 16> k_long_operators = {
    "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "<<", ">>", "->", "::", ":="};

int indent_of(std::string_view line) {
  int indent = 0;
  for (const char c : line.substr(0, line.find_first_not_of(" \t")))
    indent += c == '\t' ? k_tab_width - indent % k_tab_width : 1;
  return indent;
}

std::size_t token_length(std::string_view code) {
  if (is_name_byte(code[0])) return first_word(code).size();
  return has(k_long_operators, code.substr(0, 2)) ? 2 : 1;
}

/// `blanked` is a stretch that holds only spaces, comments and literals.
std::optional<std::string> literal_in(std::string_view blanked) {
  blanked = trim(blanked);
  if (blanked.empty() || (blanked[0] != '"' && blanked[0] != '\'')) return std::nullopt;
  const std::size_t closing = blanked.rfind(blanked[0]);
  return std::string(blanked.substr(1, closing == 0 ? blanked.size() : closing - 1));
}

/// `grid.at(r)` and `grid.get(r)` are read as `grid[r]`.
std::vector<Token> with_plain_subscripts(std::vector<Token> tokens) {
  std::vector<Token> plain;
  std::vector<bool> is_a_subscript;
  for (Token& token : tokens) {
    if (token.text == "(") {
      const std::size_t size = plain.size();
      is_a_subscript.push_back(size > 2 && plain[size - 2].text == "." &&
                               (plain.back().text == "at" || plain.back().text == "get"));
      if (is_a_subscript.back()) plain.resize(size - 2), token.text = "[";
    } else if (token.text == ")" && !is_a_subscript.empty()) {
      if (is_a_subscript.back()) token.text = "]";
      is_a_subscript.pop_back();
    }
    plain.push_back(std::move(token));
  }
  return plain;
}

}  // namespace

std::vector<Token> tokens_in(std::string_view text, std::string_view language) {
  text = without_byte_order_mark(text);
  const std::string bare = bare_code(text, language);
  std::vector<Token> tokens;
  int number = 0;
  for (const std::string_view code : split(bare, '\n')) {
    ++number;
    const std::string_view written = text.substr(code.data() - bare.data(), code.size());
    const int indent = indent_of(written);
    for (std::size_t at = 0, length = 0; at < code.size(); at += length) {
      if (!is_space(code[at])) {
        length = token_length(code.substr(at));
        tokens.push_back({std::string(code.substr(at, length)), number, indent});
        continue;
      }
      length = std::find_if_not(code.begin() + at, code.end(), is_space) - (code.begin() + at);
      std::optional<std::string> literal = literal_in(written.substr(at, length));
      if (!literal) continue;
      const bool has_prefix = at > 0 && is_name_byte(code[at - 1]) && !is_space(written[at]);
      if (has_prefix && tokens.back().text == "f") tokens.pop_back();
      tokens.push_back({k_literal, number, indent, std::move(*literal)});
    }
  }
  return with_plain_subscripts(std::move(tokens));
}

bool is_name(std::string_view token) {
  return !token.empty() && is_name_byte(token[0]) && !is_digit(token[0]);
}

int nesting_of(std::string_view token) {
  if (token == "(" || token == "[" || token == "{") return 1;
  return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

}  // namespace fourcheck
