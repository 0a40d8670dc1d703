#pragma once

#include "repair/locate/statement.hpp"

// What a statement does, as far as its tokens tell. The four languages write these things much alike.
namespace fourcheck::locate {

template <typename Test>
Statements those(Statements statements, const Test& test) {
  std::erase_if(statements, [&](const Statement* statement) { return !test(statement); });
  return statements;
}

/// Null unless exactly one passes.
template <typename Test>
const Statement* only_one(const Statements& statements, const Test& test) {
  const Statements found = those(statements, test);
  return found.size() == 1 ? found[0] : nullptr;
}

/// The names of its variables and functions, each once, with those inside the braces of an f-string.
Strings names_in(const Statement& statement);
bool has_literal(const Statement& statement, std::string_view text);
/// Whether these tokens come one after the other.
bool has_sequence(const Strings& tokens, std::initializer_list<std::string_view> wanted);

/// What it assigns to the name with a plain `=`.
std::optional<Strings> value_assigned(const Statement& statement, std::string_view name);
std::optional<long long> number_assigned(const Statement& statement, std::string_view name);
/// Whether it adds to the name, as `n += 1`, `n++` and `n = n + 1` do.
bool increases(const Statement& statement, std::string_view name);
/// Whether it is an increase by 1 and nothing else.
bool adds_one(const Statement& statement, std::string_view name);
bool changes(const Statement& statement, std::string_view name);
/// As `char grid[rows][cols]` does, with no value.
bool declares_an_array(const Statement& statement);
/// Whether it assigns to something with a subscript.
bool stores_a_cell(const Statement& statement);

/// For `true`, `False`, `1`, `None` and the like.
std::optional<bool> truth_of(std::string_view token);
/// Whether it assigns `true` or `false`.
bool is_a_flag(const Statement& statement);
/// For a `return` of such a constant.
std::optional<bool> truth_returned(const Statement& statement);

/// The tokens in each pair of brackets of `name[...][...]`.
struct Subscripts {
  std::string name;
  std::vector<Strings> indices;
};
std::vector<Subscripts> subscripts_in(const Statement& statement);
/// The tokens of each argument of its call to a function, or of each parameter where it defines one.
std::vector<Strings> arguments_of(const Statement& statement, std::string_view function);
/// The variables that a loop steps.
Strings variables_of(const Statement& loop);

/// Whether the byte `at` of `printed` can have come from one of its literals.
bool spells_out(const Statement& statement, std::string_view printed, std::size_t at);
/// How many characters of `printed` a literal spells out, apart from its placeholders.
std::size_t likeness(std::string_view literal, std::string_view printed);
std::size_t likeness(const Statement& statement, std::string_view printed);

}  // namespace fourcheck::locate
