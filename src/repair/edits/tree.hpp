#pragma once

#include <deque>
#include <functional>

#include "model/syntax.hpp"
#include "util/text.hpp"

namespace fourcheck::mend {

struct Node;
using Nodes = std::vector<const Node*>;

/// A `SyntaxNode` that knows its text and its neighbours.
struct Node {
  Syntax kind = Syntax::other;
  Slot slot = Slot::none;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view text;
  const Node* parent = nullptr;
  Nodes children{};

  bool is(Syntax wanted) const { return kind == wanted; }
  bool is_statement() const { return kind >= Syntax::branch && kind <= Syntax::statement; }
  bool is_jump() const { return kind >= Syntax::returns && kind <= Syntax::continues; }
  /// A branch that follows an `else`.
  bool is_later_arm() const { return is(Syntax::branch) && slot == Slot::otherwise; }
  bool holds(const Node& other) const { return begin <= other.begin && other.end <= end; }

  /// Null if there is none, as for all that follow.
  const Node* child(Slot wanted) const;
  const Node* sibling(int step) const;
  const Node* enclosing(Syntax wanted) const;
  /// The nearest statement, from this node up.
  const Node* statement() const;
  /// The function that it is in, or the file.
  const Node& scope() const;

  /// Of this node and all under it.
  Nodes all(const std::function<bool(const Node&)>& test) const;
  Nodes all(Syntax wanted) const;
  bool mentions(std::string_view name) const;
  /// Those of a block, or the one that stands in its place.
  Nodes statements() const;
  /// What a branch's plain `else` holds, if that is just one statement; or null.
  const Node* lone_else() const;
};

/// One file's nodes. `text` must outlive it.
class Tree {
 public:
  Tree(std::string_view text, const SyntaxNode& root) { add(text, root, nullptr); }
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  const Node& root() const { return nodes_.front(); }

 private:
  const Node* add(std::string_view text, const SyntaxNode& syntax, const Node* parent);

  std::deque<Node> nodes_;
};

/// Each distinct text of `nodes` once, in order.
Strings distinct_texts(const Nodes& nodes);

}  // namespace fourcheck::mend
