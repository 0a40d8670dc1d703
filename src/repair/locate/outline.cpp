#include "repair/locate/outline.hpp"

#include "repair/locate/idioms.hpp"

namespace fourcheck::locate {
namespace {

/// The rules' work grows with the square of this.
constexpr std::size_t k_most_tokens = 12'000;

}  // namespace

Outline::Outline(const Source& source) {
  for (const auto& [file, text] : source.files) {
    if (!source.provided.contains(file)) read_statements(file, text, source.language, statements_);
  }
  std::size_t tokens = 0;
  for (const Statement& statement : statements_) tokens += statement.tokens.size();
  if (tokens > k_most_tokens) return;
  for (const Statement& statement : statements_) {
    all_.push_back(&statement);
    if (statement.kind == Statement::Kind::function) functions_.push_back(&statement);
    if (statement.kind == Statement::Kind::otherwise) continue;
    for (int line = statement.line; line <= statement.last_line; ++line)
      lines_[statement.file][line].push_back(&statement);
  }
}

const Statement* Outline::at(std::string_view file, int line) const {
  const auto lines = lines_.find(file);
  if (lines == lines_.end()) return nullptr;
  const auto found = lines->second.find(line);
  if (found == lines->second.end()) return nullptr;
  // A function that is written on one line runs its first statement there.
  const Statements& here = found->second;
  return here[here[0]->kind == Statement::Kind::function && here.size() > 1 ? 1 : 0];
}

Statements Outline::beside(const Statement* first) const {
  const Statements& here = lines_.at(first->file).at(first->last_line);
  return {std::find(here.begin(), here.end(), first) + 1, here.end()};
}

Statements Outline::scope_of(const Statement* statement) const {
  if (const Statement* function = statement->function()) return function->contents();
  Statements outside = all_;
  std::erase_if(outside, [](const Statement* other) { return other->function() != nullptr; });
  return outside;
}

const Statement* Outline::function_named(std::string_view name) const {
  return only_one(functions_, [&](const Statement* function) { return function->name() == name; });
}

const Statement* Outline::definition_of(std::string_view name) const {
  return only_one(all_, [&](const Statement* statement) { return changes(*statement, name); });
}

std::optional<long long> Outline::number(std::string_view token) const {
  if (token.empty() || !is_letter(token[0])) return to_integer(token);
  const Statement* definition = definition_of(token);
  return definition != nullptr ? number_assigned(*definition, token) : std::nullopt;
}

}  // namespace fourcheck::locate
