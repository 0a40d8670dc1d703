// Finds statements and their nesting, by indentation or by braces.
#include "intake/tokens.hpp"
#include "repair/locate/statement.hpp"

namespace fourcheck::locate {
namespace {

using Kind = Statement::Kind;

/// Code that is nested more deeply is left unread, so that no source can use up the stack.
constexpr int k_deepest_nesting = 100;
/// What is longer is a table, of which the rules need only the start.
constexpr std::size_t k_most_tokens_kept = 300;

Kind kind_of_keyword(std::string_view word) {
  if (word == "if" || word == "elif" || word == "switch") return Kind::branch;
  if (word == "for" || word == "while" || word == "do") return Kind::loop;
  if (word == "except" || word == "catch") return Kind::handler;
  if (word == "try" || word == "finally") return Kind::block;
  return word == "else" ? Kind::otherwise : Kind::simple;
}

class StatementReader {
 public:
  StatementReader(const std::string& file, std::vector<Token> tokens, std::deque<Statement>& statements)
      : file_(file), tokens_(std::move(tokens)), statements_(statements) {}

  void read_indented() {
    std::vector<std::pair<int, Statement*>> open;
    while (at_ < tokens_.size() && open.size() < k_deepest_nesting) {
      const std::size_t end = end_of_logical_line();
      // A line that starts with a literal is a docstring, or lies inside one.
      if (word() == k_literal) {
        at_ = end;
        continue;
      }
      const int indent = tokens_[at_].indent;
      const Statement* before = nullptr;
      for (; !open.empty() && open.back().first >= indent; open.pop_back()) before = open.back().second;
      Kind kind = word() == "def" ? Kind::function : kind_of_keyword(word());
      const std::size_t colon = std::min(find_outside_brackets({":"}, end) + 1, end);
      const bool is_header = tokens_[colon - 1].text == ":" && word() != "do" && word() != "switch";
      if (!is_header) kind = Kind::simple;
      if (is_header && kind == Kind::simple && colon == end)
        kind = word() == "case" ? Kind::branch : Kind::block;
      const bool goes_on = kind == Kind::otherwise || kind == Kind::handler || word() == "elif";
      Statement& statement =
          take(kind, kind == Kind::simple ? end : colon, open.empty() ? nullptr : open.back().second);
      if (goes_on) statement.follows = before;
      if (kind != Kind::simple) open.emplace_back(indent, &statement);
      if (at_ < end) take(Kind::simple, end, &statement);
    }
  }

  void read_braced() {
    while (at_ < tokens_.size()) read_block(nullptr, 0);
  }

 private:
  std::string_view word(std::size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].text : std::string_view();
  }

  std::size_t end_of_logical_line() const {
    int depth = nesting_of(word());
    std::size_t end = at_ + 1;
    for (; end < tokens_.size(); depth += nesting_of(tokens_[end++].text)) {
      const Token& last = tokens_[end - 1];
      if (depth <= 0 && tokens_[end].line > last.line && last.text != "\\") break;
    }
    return end;
  }

  std::size_t find_outside_brackets(std::initializer_list<std::string_view> wanted, std::size_t end) const {
    int depth = 0;
    for (std::size_t i = at_; i < end; depth += nesting_of(tokens_[i++].text)) {
      if (depth == 0 && has(wanted, tokens_[i].text)) return i;
    }
    return end;
  }

  /// After the keywords here, and the brackets that follow them.
  std::size_t end_of_header(std::size_t keywords) const {
    std::size_t end = std::min(at_ + keywords, tokens_.size());
    if (end == tokens_.size() || tokens_[end].text != "(") return end;
    for (int depth = nesting_of(tokens_[end++].text); depth > 0 && end < tokens_.size();)
      depth += nesting_of(tokens_[end++].text);
    return end;
  }

  void fill(Statement& statement, std::size_t end) {
    statement.line = tokens_[at_].line;
    statement.last_line = tokens_[end - 1].line;
    statement.shares_a_line = statement.line == line_taken_;
    // An `else` is no code, so what follows it on its line is the first there.
    if (statement.kind != Kind::otherwise) line_taken_ = statement.last_line;
    statement.tokens.clear();
    for (; at_ < end && statement.tokens.size() < k_most_tokens_kept; ++at_) {
      statement.tokens.push_back(tokens_[at_].text);
      if (word() == k_literal) statement.literals.push_back({tokens_[at_].line, tokens_[at_].literal});
    }
    at_ = end;
  }

  Statement& take(Kind kind, std::size_t end, Statement* parent) {
    Statement& statement = statements_.emplace_back(Statement{.kind = kind, .file = file_, .parent = parent});
    fill(statement, end);
    if (parent != nullptr) parent->body.push_back(&statement);
    return statement;
  }

  void read_block(Statement* parent, int depth) {
    while (at_ < tokens_.size() && word() != "}") read_one(parent, depth);
    ++at_;
  }

  void read_one(Statement* parent, int depth) {
    if (depth > k_deepest_nesting) at_ = tokens_.size();
    if (at_ >= tokens_.size() || word() == "}") return;
    if (word() == "{" || word() == ";") {
      if (tokens_[at_++].text == "{") read_block(parent, depth + 1);
    } else if (word() == "#") {
      take(Kind::simple, end_of_logical_line(), parent);
    } else if (word() == "case" || word(1) == ":" || (word() == "default" && word(1) == "->")) {
      at_ = find_outside_brackets({":", "->"}, tokens_.size()) + 1;
    } else if (kind_of_keyword(word()) != Kind::simple) {
      read_compound(parent, depth);
    } else {
      read_plain(parent, depth);
    }
  }

  void read_compound(Statement* parent, int depth) {
    for (const Statement* before = nullptr; before == nullptr || goes_on_from(*before);) {
      const bool is_else_if = word() == "else" && word(1) == "if";
      const Kind kind = is_else_if ? Kind::branch : kind_of_keyword(word());
      const bool is_bare = kind == Kind::otherwise || word() == "do";
      Statement& statement = take(kind, is_bare ? at_ + 1 : end_of_header(is_else_if ? 2 : 1), parent);
      statement.follows = before;
      statement.has_a_stray_semicolon =
          word() == ";" && (word(1) == "{" || (kind == Kind::branch && word(1) != "else"));
      read_one(&statement, depth + 1);
      // Its test is what a trace shows, and what a student would change.
      if (statement.is("do") && word() == "while") fill(statement, end_of_header(1));
      before = &statement;
    }
  }

  bool goes_on_from(const Statement& before) const {
    return word() == "else" ? before.kind == Kind::branch : word() == "catch" || word() == "finally";
  }

  /// A statement up to its semicolon, or the definition of a function or a class.
  void read_plain(Statement* parent, int depth) {
    const std::size_t stop = find_outside_brackets({";", "{", "=", "}"}, tokens_.size());
    const bool is_in_code = parent != nullptr && parent->function() != nullptr;
    if (is_in_code || stop == tokens_.size() || tokens_[stop].text != "{") {
      take(Kind::simple, find_outside_brackets({";", "}"}, tokens_.size()), parent);
      if (word() == ";") ++at_;
      return;
    }
    const bool has_parameters = find_outside_brackets({"("}, stop) < stop;
    Statement& statement = take(has_parameters ? Kind::function : Kind::block, stop, parent);
    read_one(&statement, depth + 1);
  }

  const std::string& file_;
  std::vector<Token> tokens_;
  std::deque<Statement>& statements_;
  std::size_t at_ = 0;
  int line_taken_ = 0;
};

}  // namespace

void read_statements(const std::string& file, std::string_view text, std::string_view language,
                     std::deque<Statement>& statements) {
  StatementReader reader(file, tokens_in(text, language), statements);
  language == "python" ? reader.read_indented() : reader.read_braced();
}

}  // namespace fourcheck::locate
