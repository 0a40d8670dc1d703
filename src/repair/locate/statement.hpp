#pragma once

#include <deque>

#include "intake/tokens.hpp"

namespace fourcheck::locate {

struct Literal {
  int line = 0;
  std::string text;  ///< As written between the quotes.
};

/// A simple statement, or the header of one that has a body. It is read from the text alone, with no parser,
/// so it only needs to be right for code of the usual kind.
struct Statement {
  enum class Kind {
    simple,
    function,
    branch,     ///< An `if`, also after an `else`.
    otherwise,  ///< An `else`.
    loop,
    handler,
    block,  ///< Any other with a body, such as a class or a `try`.
  };

  Kind kind = Kind::simple;
  std::string file{};
  int line = 0;
  int last_line = 0;
  Strings tokens{};
  std::vector<Literal> literals{};
  const Statement* parent = nullptr;
  const Statement* follows = nullptr;  ///< What an `else`, an `else if` or a handler belongs to.
  std::vector<const Statement*> body{};
  /// It begins on the line of an earlier statement, so a trace cannot tell whether it ran.
  bool shares_a_line = false;
  /// As in `if (won); {`.
  bool has_a_stray_semicolon = false;

  bool is_test() const { return kind == Kind::branch || kind == Kind::loop; }
  bool is(std::string_view keyword) const { return !tokens.empty() && tokens[0] == keyword; }
  bool mentions(std::string_view token) const { return has(tokens, token); }
  /// At any depth.
  bool holds(const Statement* other) const;
  /// The nearest of this kind around it, inside its function.
  const Statement* enclosing(Kind wanted) const;
  /// Null outside any function.
  const Statement* function() const { return kind == Kind::function ? this : enclosing(Kind::function); }
  /// A function's name.
  std::string name() const;
  /// The test that lets it run, which for an `else` is the last one before that. May be null.
  const Statement* guard() const;
  /// All that it holds, in order.
  std::vector<const Statement*> contents() const;
};

using Statements = std::vector<const Statement*>;

/// Adds the statements of one file, in order.
void read_statements(const std::string& file, std::string_view text, std::string_view language,
                     std::deque<Statement>& statements);

}  // namespace fourcheck::locate
