#include "run/native/code_map.hpp"

#include "intake/source.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_statement = 2000;

/// C++ writes each name into a symbol after its length.
bool is_named_in(std::string_view symbol, std::string_view name) {
  return symbol == name || contains(symbol, std::to_string(name.size()).append(name));
}

bool is_lambda(std::string_view symbol) {
  const bool is_closure = contains(symbol, "Ul") || contains(symbol, "$_");
  return symbol.starts_with("_Z") && is_closure && (contains(symbol, "clE") || contains(symbol, "clI"));
}

}  // namespace

CodeMap::CodeMap(std::string_view bytes, std::string_view language) : code_(bare_code(bytes, language)) {
  bool is_directive = false;
  bool is_indent = true;
  for (std::size_t at = 0; at < code_.size(); ++at) {
    if (code_[at] == '\n') {
      line_starts_.push_back(at + 1);
      is_directive = false;
      is_indent = true;
      continue;
    }
    is_directive = is_directive || (is_indent && code_[at] == '#');
    is_indent = is_indent && is_space(code_[at]);
    if (is_directive) code_[at] = ';';
  }
  line_starts_.push_back(code_.size() + 1);
}

std::optional<FunctionHeading> CodeMap::heading_of(std::string_view symbol, CodePlace start) const {
  const std::size_t offset = offset_of(start);
  if (offset == std::string::npos) return std::nullopt;
  if (is_lambda(symbol)) return FunctionHeading{"lambda", start.line};
  // A function starts at its name or at its brace. Without a column, either is somewhere in the line.
  const std::size_t end = start.column > 0 ? end_of_word(offset)
                                           : std::min(code_.find('{', offset), line_starts_[start.line] - 1);
  std::optional<FunctionHeading> heading;
  for (std::size_t at = offset - text_before(offset, ";").size(); at < end; ++at) {
    const std::string name = code_.substr(at, end_of_word(at) - at);
    const std::size_t next = code_.find_first_not_of(" \t\r\n", at + name.size());
    const bool is_called = !name.empty() && next != std::string::npos && code_[next] == '(';
    if (name == "operator" || (is_called && is_named_in(symbol, name)))
      heading = {name, line_of(at), result_before(at)};
    at += name.size();
  }
  return heading;
}

bool CodeMap::is_statement(CodePlace place) const {
  const std::size_t offset = offset_of(place);
  return offset != std::string::npos && code_[offset] != '}' && code_[offset] != '{';
}

bool CodeMap::is_within(std::string_view keyword, CodePlace place) const {
  const std::size_t offset = offset_of(place);
  return offset != std::string::npos && has(identifiers_in(text_before(end_of_word(offset), ";{}")), keyword);
}

bool CodeMap::returns_a_value(CodePlace place) const {
  if (!is_within("return", place)) return false;
  const std::string_view rest = std::string_view(code_).substr(offset_of(place), k_longest_statement);
  return trim(rest.substr(0, rest.find(';'))) != "return";
}

int CodeMap::sure_line(CodePlace place) const {
  const std::size_t offset = offset_of(place);
  if (offset == std::string::npos) return place.line;
  std::size_t first_condition = offset;
  std::vector<bool> brackets_end_a_heading;
  std::string_view word;
  for (std::size_t at = offset - text_before(offset, ";{}").size(); at < offset; ++at) {
    if (is_space(code_[at])) continue;
    if (code_[at] == '(') brackets_end_a_heading.push_back(word == "if" || word == "while" || word == "for");
    if (code_[at] == ')') {
      // A body without braces is a statement of its own. A `for` was opened before the last semicolon.
      if (brackets_end_a_heading.empty() || brackets_end_a_heading.back()) first_condition = offset;
      if (!brackets_end_a_heading.empty()) brackets_end_a_heading.pop_back();
    }
    const std::string_view rest = std::string_view(code_).substr(at);
    word = first_word(rest);
    if (rest.starts_with("&&") || rest.starts_with("||") || rest[0] == '?' || word == "and" || word == "or")
      first_condition = std::min(first_condition, at);
    if (!word.empty()) at += word.size() - 1;
  }
  return line_of(first_condition);
}

int CodeMap::line_of(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::size_t CodeMap::offset_of(CodePlace place) const {
  if (place.line < 1 || place.line >= std::ssize(line_starts_)) return std::string::npos;
  const std::size_t offset = line_starts_[place.line - 1] + std::max(place.column - 1, 0);
  return offset + 1 < line_starts_[place.line] ? offset : std::string::npos;
}

std::size_t CodeMap::end_of_word(std::size_t offset) const {
  return offset + first_word(std::string_view(code_).substr(offset)).size();
}

std::string_view CodeMap::text_before(std::size_t offset, std::string_view bounds) const {
  const std::size_t length = std::min(offset, k_longest_statement);
  const std::string_view text = std::string_view(code_).substr(offset - length, length);
  return text.substr(text.find_last_of(bounds) + 1);
}

FunctionHeading::Result CodeMap::result_before(std::size_t name) const {
  using Result = FunctionHeading::Result;
  Strings words = split_words(text_before(name, ";{}"));
  const Strings qualifiers = split_words("static inline const constexpr virtual extern friend");
  std::erase_if(words, [&](const std::string& word) {
    const bool is_class_or_access = word.ends_with(':') && is_name_byte(word[0]);
    return is_class_or_access || has(qualifiers, word);
  });
  const std::string type = join(words, " ");
  if (type == "bool" || type == "_Bool") return Result::truth;
  if (type == "int") return Result::integer;
  return type == "void" ? Result::nothing : Result::unknown;
}

}  // namespace fourcheck
