#include "repair/edits/tree.hpp"

namespace fourcheck::mend {
namespace {

void collect(const Node& node, const std::function<bool(const Node&)>& test, Nodes& found) {
  if (test(node)) found.push_back(&node);
  for (const Node* child : node.children) collect(*child, test, found);
}

std::size_t operands_of(Syntax kind) {
  if (kind == Syntax::update || kind == Syntax::subscript) return 1;
  return kind >= Syntax::assignment && kind <= Syntax::logical ? 2 : 0;
}

}  // namespace

const Node* Node::child(Slot wanted) const {
  const auto found = std::ranges::find(children, wanted, &Node::slot);
  return found == children.end() ? nullptr : *found;
}

const Node* Node::sibling(int step) const {
  if (parent == nullptr) return nullptr;
  const auto at = std::ranges::find(parent->children, this) - parent->children.begin() + step;
  return at >= 0 && at < std::ssize(parent->children) ? parent->children[at] : nullptr;
}

const Node* Node::enclosing(Syntax wanted) const {
  return parent == nullptr || parent->is(wanted) ? parent : parent->enclosing(wanted);
}

const Node* Node::statement() const {
  return is_statement() ? this : parent != nullptr ? parent->statement() : nullptr;
}

const Node& Node::scope() const {
  return parent == nullptr || is(Syntax::function) ? *this : parent->scope();
}

Nodes Node::all(const std::function<bool(const Node&)>& test) const {
  Nodes found;
  collect(*this, test, found);
  return found;
}

Nodes Node::all(Syntax wanted) const {
  return all([&](const Node& node) { return node.is(wanted); });
}

bool Node::mentions(std::string_view name) const {
  return !all([&](const Node& node) { return node.is(Syntax::name) && node.text == name; }).empty();
}

Nodes Node::statements() const {
  return is(Syntax::block) ? children : Nodes{this};
}

const Node* Node::lone_else() const {
  const Node* other = child(Slot::otherwise);
  const Nodes inside = other != nullptr && !other->is_later_arm() ? other->statements() : Nodes{};
  return inside.size() == 1 ? inside[0] : nullptr;
}

const Node* Tree::add(std::string_view text, const SyntaxNode& syntax, const Node* parent) {
  // A parser leaves out what is too deep or comes from a macro, and the edits count on the operands.
  const Syntax kind = syntax.children.size() < operands_of(syntax.kind) ? Syntax::other : syntax.kind;
  Node& node = nodes_.emplace_back(Node{kind, syntax.slot, syntax.begin, syntax.end,
                                        text.substr(syntax.begin, syntax.end - syntax.begin), parent});
  for (const SyntaxNode& child : syntax.children) node.children.push_back(add(text, child, &node));
  return &node;
}

Strings distinct_texts(const Nodes& nodes) {
  Strings texts;
  for (const Node* node : nodes) {
    if (!has(texts, node->text)) texts.emplace_back(node->text);
  }
  return texts;
}

}  // namespace fourcheck::mend
