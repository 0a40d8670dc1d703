#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// A language's own syntax tree, with its nodes sorted into kinds that all four languages share.
namespace fourcheck {

enum class Syntax : std::uint8_t {
  other,     ///< Any other declaration or expression, and the file itself. Its children are still listed.
  function,  ///< A `name`, each `parameter`, and a `body`.
  /// Statements. With braces it spans them; in Python, it runs from its first statement to the end of its
  /// last.
  block,

  // Statements. One that ends in a semicolon spans it.
  /// A `test`, a `body` and maybe an `otherwise`. For `else if` and `elif`, that is a branch itself, which
  /// starts at `if` or `elif`. Without braces, a body is the one statement.
  branch,
  /// A `body`, and those of `start`, `test` and `step` that it has; or a `target` and the `value` that it
  /// goes through.
  loop,
  /// Of variables. Each has a `target`, which is a name, and maybe a `value`.
  declaration,
  expression,  ///< Holds one expression. In Python, also an assignment or an update of the same extent.
  returns,     ///< May have a `value`.
  breaks,
  continues,
  statement,  ///< Any other, such as `try`. Its blocks are listed.

  // Expressions. An operator is the text between or beside its operands.
  assignment,  ///< With `=`: a `target` and a `value`.
  update,      ///< With `+=` or the like, a `target` and a `value`; with `++` or `--`, a `target`.
  comparison,  ///< Two operands, or in Python more.
  arithmetic,  ///< Two operands.
  logical,     ///< Two operands, or in Python more.
  negation,    ///< Logical.
  choice,      ///< A `test`, a `body` and an `otherwise`.
  call,  ///< A `target`, and the arguments. An overloaded operator is not a call, but what it looks like.
  subscript,  ///< A `target` and a `value`, which is the index.
  member,     ///< A `target`, if it is written; the member's name ends the node.
  group,      ///< Round brackets, where the language keeps them.
  list,       ///< A list, tuple or array that is written out.
  name,
  number,
  truth,
  text,  ///< A string or character with its quotes. A Python f-string is one, with no children.
};

/// What a node is to its parent.
enum class Slot : std::uint8_t { none, name, parameter, test, body, otherwise, start, step, target, value };

struct SyntaxNode {
  Syntax kind = Syntax::other;
  Slot slot = Slot::none;
  std::size_t begin = 0;  ///< In bytes of the file.
  std::size_t end = 0;
  std::vector<SyntaxNode> children{};  ///< In the order of the text, inside this node, and apart.
};

/// By file.
using SyntaxTrees = std::map<std::string, SyntaxNode>;

}  // namespace fourcheck
