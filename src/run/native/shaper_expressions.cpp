#include <array>

#include "run/native/shaper.hpp"
#include "util/text.hpp"

namespace fourcheck {
namespace {

constexpr auto k_leaf_kinds = std::to_array<std::pair<std::string_view, Syntax>>({
    {"DeclRefExpr", Syntax::name},
    {"CXXThisExpr", Syntax::name},
    {"IntegerLiteral", Syntax::number},
    {"FloatingLiteral", Syntax::number},
    {"CXXBoolLiteralExpr", Syntax::truth},
    {"StringLiteral", Syntax::text},
    {"CharacterLiteral", Syntax::text},
});

constexpr auto k_binary_signs = std::to_array<std::pair<std::string_view, Syntax>>({
    {"=", Syntax::assignment},
    {"+= -= *= /= %= &= |= ^= <<= >>=", Syntax::update},
    {"== != < <= > >= not_eq", Syntax::comparison},
    {"+ - * / % & | ^ << >> xor", Syntax::arithmetic},
    {"&& || and or", Syntax::logical},
    {"[", Syntax::subscript},
});

Syntax kind_of_macro(std::string_view use) {
  if (use == "true" || use == "false") return Syntax::truth;
  return contains(use, "(") ? Syntax::other : Syntax::name;
}

}  // namespace

SyntaxNode Shaper::expression(const Cursor& cursor) const {
  const std::string& kind = cursor.kind;
  const std::string_view whole = text(cursor.begin, cursor.end);
  const auto leaf = [&](Syntax syntax) {
    return SyntaxNode{.kind = syntax, .begin = cursor.begin, .end = cursor.end};
  };
  if (kind == k_macro_use) return leaf(kind_of_macro(whole));
  for (const auto& [name, syntax] : k_leaf_kinds) {
    if (kind == name) return leaf(syntax);
  }
  if (kind == "MemberRefExpr")
    return whole == word_at(cursor.begin) ? leaf(Syntax::name)
                                          : with_children(cursor, Syntax::member, {Slot::target});
  if (kind == "ParenExpr") return with_children(cursor, Syntax::group);
  if (whole.starts_with('{') && whole.ends_with('}')) return with_children(cursor, Syntax::list);
  if (kind == "ConditionalOperator" && cursor.children.size() == 3)
    return with_children(cursor, Syntax::choice, {Slot::test, Slot::body, Slot::otherwise});
  if (kind == "CallExpr" && (cursor.overloads.empty() || cursor.overloads == "()")) return call(cursor);
  const bool is_operation =
      kind.ends_with("Operator") || kind == "ArraySubscriptExpr" || !cursor.overloads.empty();
  return is_operation ? operation(cursor) : with_children(cursor, Syntax::other);
}

SyntaxNode Shaper::operation(const Cursor& cursor) const {
  const std::vector<Cursor>& operands = cursor.children;
  if (operands.size() == 1) {
    const std::string_view before = trim(text(cursor.begin, operands[0].begin));
    const std::string_view sign = before.empty() ? trim(text(operands[0].end, cursor.end)) : before;
    if (sign == "++" || sign == "--") return with_children(cursor, Syntax::update, {Slot::target});
    if (sign == "!" || sign == "not") return with_children(cursor, Syntax::negation);
  }
  for (const auto& [signs, kind] : k_binary_signs) {
    if (operands.size() != 2 || !has(split(signs, ' '), trim(text(operands[0].end, operands[1].begin))))
      continue;
    const bool has_target = kind == Syntax::assignment || kind == Syntax::update || kind == Syntax::subscript;
    return has_target ? with_children(cursor, kind, {Slot::target, Slot::value})
                      : with_children(cursor, kind);
  }
  return with_children(cursor, Syntax::other);
}

SyntaxNode Shaper::call(const Cursor& cursor) const {
  const std::string_view whole = text(cursor.begin, cursor.end);
  if (!whole.ends_with(')')) return with_children(cursor, Syntax::other);
  if (!cursor.children.empty() && cursor.children[0].begin == cursor.begin)
    return with_children(cursor, Syntax::call, {Slot::target});
  // A constructor's type has no cursor.
  SyntaxNode node{.kind = Syntax::call, .begin = cursor.begin, .end = cursor.end};
  add(node, {.begin = cursor.begin, .end = cursor.begin + trim_end(whole.substr(0, whole.find('('))).size()},
      Slot::target);
  if (node.children.empty()) node.kind = Syntax::other;
  for (const Cursor& argument : cursor.children) add(node, any(argument));
  return node;
}

SyntaxNode Shaper::with_children(const Cursor& cursor, Syntax kind, std::initializer_list<Slot> slots) const {
  SyntaxNode node{.kind = kind, .begin = cursor.begin, .end = cursor.end};
  const Slot* slot = slots.begin();
  for (const Cursor& child : cursor.children)
    add(node, any(child), slot != slots.end() ? *slot++ : Slot::none);
  return node;
}

}  // namespace fourcheck
