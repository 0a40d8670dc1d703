// Declarations and statements.
#include "run/native/shaper.hpp"

#include <array>

#include "run/native/code_map.hpp"

namespace fourcheck {
namespace {

constexpr auto k_function_kinds = std::to_array<std::string_view>(
    {"FunctionDecl", "FunctionTemplate", "CXXMethod", "CXXConstructor", "CXXDestructor", "CXXConversion"});

bool is_variable(const Cursor& cursor) {
  return cursor.kind == "VarDecl" || cursor.kind == "FieldDecl";
}

std::size_t end_of_children(const SyntaxNode& node) {
  return node.children.empty() ? node.begin : node.children.back().end;
}

/// The semicolons of the brackets that open next after `offset`, and then where they close.
std::vector<std::size_t> heading_marks(std::string_view code, std::size_t offset) {
  std::vector<std::size_t> marks;
  int depth = 0;
  for (offset = code.find('(', offset); offset < code.size(); ++offset) {
    if (code[offset] == '(' || code[offset] == '{') ++depth;
    if ((code[offset] == ')' || code[offset] == '}') && --depth == 0) break;
    if (code[offset] == ';' && depth == 1) marks.push_back(offset);
  }
  marks.push_back(offset);
  return marks;
}

}  // namespace

SyntaxNode shape_cursors(const Cursor& file, std::string_view code) {
  return Shaper(code).scope(file);
}

SyntaxNode Shaper::scope(const Cursor& cursor) const {
  SyntaxNode node{.begin = cursor.begin, .end = cursor.end};
  for (auto child = cursor.children.begin(); child != cursor.children.end(); ++child) {
    if (!is_variable(*child)) {
      add(node, any(*child));
      continue;
    }
    SyntaxNode declaration{.kind = Syntax::declaration, .begin = child->begin, .end = cursor.end};
    add_variable(declaration, *child);
    while (is_next(',', child->end) && child + 1 != cursor.children.end() && is_variable(child[1]))
      add_variable(declaration, *++child);
    declaration.end = past_semicolon(std::max(child->end, end_of_children(declaration)));
    add(node, std::move(declaration));
  }
  return node;
}

SyntaxNode Shaper::any(const Cursor& cursor) const {
  if (cursor.type == Cursor::Class::expression) return expression(cursor);
  if (cursor.type == Cursor::Class::statement) return statement(cursor);
  if (cursor.kind == "macro definition") return definition(cursor);
  const bool has_body = !cursor.children.empty() && cursor.children.back().type == Cursor::Class::statement;
  return has_body && has(k_function_kinds, cursor.kind) ? function(cursor) : scope(cursor);
}

SyntaxNode Shaper::function(const Cursor& cursor) const {
  SyntaxNode node{.kind = Syntax::function, .begin = cursor.begin, .end = cursor.end};
  add(node, name_at(cursor.name + (is_next('~', cursor.name) ? 1 : 0)), Slot::name);
  for (const Cursor& child : cursor.children) {
    if (child.kind == "ParmDecl") {
      add(node, name_at(child.name), Slot::parameter);
    } else {
      add(node, any(child), &child == &cursor.children.back() ? Slot::body : Slot::none);
    }
  }
  return node;
}

/// Only one that stands for a number has children.
SyntaxNode Shaper::definition(const Cursor& macro) const {
  SyntaxNode node{.begin = macro.begin, .end = macro.end};
  const SyntaxNode name = name_at(macro.begin);
  const std::string_view value = trim(text(name.end, macro.end));
  if (!to_integer(value) || !is_digit(value[0])) return node;
  const std::size_t begin = value.data() - code_.data();
  add(node, name);
  add(node, {.kind = Syntax::number, .begin = begin, .end = begin + value.size()});
  return node;
}

void Shaper::add_variable(SyntaxNode& declaration, const Cursor& variable) const {
  const SyntaxNode name = name_at(variable.name);
  add(declaration, name, Slot::target);
  add_initialisers(declaration, variable, name.end);
}

/// An array's sizes and a constructor's arguments have no slot.
void Shaper::add_initialisers(SyntaxNode& declaration, const Cursor& cursor, std::size_t end_of_name) const {
  for (const Cursor& child : cursor.children) {
    if (child.type != Cursor::Class::expression) continue;
    // The call of a constructor takes in the variable's name.
    if (child.begin < end_of_name) {
      add_initialisers(declaration, child, end_of_name);
      continue;
    }
    const std::string_view before = trim(text(end_of_name, child.begin));
    const bool is_value = before.empty() || before.ends_with('=') || before.ends_with(']');
    add(declaration, expression(child), is_value ? Slot::value : Slot::none);
  }
}

SyntaxNode Shaper::statement(const Cursor& cursor) const {
  const std::string& kind = cursor.kind;
  SyntaxNode node{.kind = Syntax::statement, .begin = cursor.begin, .end = past_semicolon(cursor.end)};
  if (cursor.type == Cursor::Class::expression) {
    node.kind = Syntax::expression;
    add(node, expression(cursor));
    return node;
  }
  // A macro may stand for the keyword.
  const std::string_view keyword = word_at(cursor.begin);
  if (kind == "IfStmt" && keyword == "if") return headed(cursor, Syntax::branch);
  if ((kind == "ForStmt" || kind == "CXXForRangeStmt") && keyword == "for")
    return headed(cursor, Syntax::loop);
  if (kind == "WhileStmt" && keyword == "while") return headed(cursor, Syntax::loop);
  if (kind == "DoStmt" && keyword == "do" && cursor.children.size() == 2) {
    node.kind = Syntax::loop;
    add(node, statement(cursor.children[0]), Slot::body);
    add(node, any(cursor.children[1]), Slot::test);
    return node;
  }
  if (kind == "CompoundStmt" && is_next('{', cursor.begin)) node.kind = Syntax::block;
  if (kind == "ReturnStmt") node.kind = Syntax::returns;
  if (kind == "BreakStmt") node.kind = Syntax::breaks;
  if (kind == "ContinueStmt") node.kind = Syntax::continues;
  if (kind == "DeclStmt" && std::ranges::any_of(cursor.children, is_variable))
    node.kind = Syntax::declaration;
  // A semicolon after a brace or another semicolon is a statement of its own.
  const std::string_view whole = text(cursor.begin, cursor.end);
  if (whole.ends_with(';') || (whole.ends_with('}') && node.kind != Syntax::returns)) node.end = cursor.end;
  const bool is_label = kind == "CaseStmt" || kind == "DefaultStmt" || kind == "LabelStmt";
  for (const Cursor& child : cursor.children) {
    if (node.kind == Syntax::declaration && is_variable(child)) {
      add_variable(node, child);
    } else if (node.kind == Syntax::block || (is_label && &child == &cursor.children.back())) {
      SyntaxNode inner = statement(child);
      if (is_label) node.end = std::max(node.end, inner.end);
      add(node, std::move(inner));
    } else {
      add(node, any(child), node.kind == Syntax::returns ? Slot::value : Slot::none);
    }
  }
  return node;
}

/// An `if`, a `while` or a `for`. Parts that are left out have no cursor, so each is known by where it
/// stands.
SyntaxNode Shaper::headed(const Cursor& cursor, Syntax kind) const {
  SyntaxNode node{.kind = kind, .begin = cursor.begin, .end = code_.size()};
  const std::vector<std::size_t> marks = heading_marks(text(0, cursor.end), cursor.begin);
  const bool is_range = cursor.kind == "CXXForRangeStmt";
  Slot next_body = Slot::body;
  for (const Cursor& child : cursor.children) {
    const std::size_t part = std::ranges::lower_bound(marks, child.begin) - marks.begin();
    const bool is_last_part = part + 1 == marks.size();
    if (part == marks.size()) {
      add(node, statement(child), std::exchange(next_body, Slot::otherwise));
    } else if (is_range && is_last_part && child.type == Cursor::Class::declaration) {
      add(node, name_at(child.name), Slot::target);
    } else if (cursor.kind == "ForStmt") {
      add(node, any(child), part == 0 ? Slot::start : is_last_part ? Slot::step : Slot::test);
    } else {
      add(node, any(child), !is_last_part ? Slot::none : is_range ? Slot::value : Slot::test);
    }
  }
  node.end = std::max(cursor.end, end_of_children(node));
  // What libclang could not make sense of has no cursor.
  if (next_body == Slot::body) node.kind = Syntax::statement;
  return node;
}

void Shaper::add(SyntaxNode& parent, SyntaxNode child, Slot slot) {
  if (child.begin < end_of_children(parent) || child.begin >= child.end || child.end > parent.end) return;
  child.slot = slot;
  parent.children.push_back(std::move(child));
}

std::string_view Shaper::text(std::size_t begin, std::size_t end) const {
  return begin < end && begin < code_.size() ? code_.substr(begin, end - begin) : std::string_view();
}

std::string_view Shaper::word_at(std::size_t offset) const {
  return first_word(text(offset, code_.size()));
}

SyntaxNode Shaper::name_at(std::size_t offset) const {
  return {.kind = Syntax::name, .begin = offset, .end = offset + word_at(offset).size()};
}

bool Shaper::is_next(char sign, std::size_t offset) const {
  const std::size_t next = code_.find_first_not_of(" \t\r\n", offset);
  return next != std::string_view::npos && code_[next] == sign;
}

std::size_t Shaper::past_semicolon(std::size_t end) const {
  return is_next(';', end) ? code_.find(';', end) + 1 : end;
}

}  // namespace fourcheck
