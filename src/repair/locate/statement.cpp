#include "repair/locate/statement.hpp"

namespace fourcheck::locate {

bool Statement::holds(const Statement* other) const {
  while (other != nullptr && other->parent != this) other = other->parent;
  return other != nullptr;
}

const Statement* Statement::enclosing(Kind wanted) const {
  for (const Statement* outer = parent; outer != nullptr; outer = outer->parent) {
    if (outer->kind == wanted) return outer;
    if (outer->kind == Kind::function) break;
  }
  return nullptr;
}

std::string Statement::name() const {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const bool is_annotation = i > 1 && tokens[i - 2] == "@";
    if (tokens[i] == "(" && !is_annotation) return tokens[i - 1];
  }
  return "";
}

const Statement* Statement::guard() const {
  for (const Statement* outer = parent; outer != nullptr && outer->kind != Kind::function;
       outer = outer->parent) {
    if (outer->is_test()) return outer;
    if (outer->kind == Kind::otherwise && outer->follows != nullptr && outer->follows->is_test())
      return outer->follows;
  }
  return nullptr;
}

Statements Statement::contents() const {
  Statements all;
  for (const Statement* inner : body) {
    all.push_back(inner);
    const Statements deeper = inner->contents();
    all.insert(all.end(), deeper.begin(), deeper.end());
  }
  return all;
}

}  // namespace fourcheck::locate
