// Slips of one character that compile, and that no right program has a use for.
#include "intake/tokens.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/rules.hpp"

namespace fourcheck::locate {
namespace {

/// `if (player = 2)`.
bool assigns_in_its_test(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  if (statement.kind != Statement::Kind::branch || tokens.size() < 4) return false;
  const std::string& value = tokens.end()[-2];
  return tokens.end()[-3] == "=" && (value == k_literal || to_integer(value) || truth_of(value));
}

/// `board[row][column] == chip`, with nothing to use the answer.
bool only_compares(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  if (statement.kind != Statement::Kind::simple) return false;
  Strings outside;
  int depth = 0;
  for (const std::string& token : tokens) {
    if (depth == 0) outside.push_back(token);
    depth += nesting_of(token);
  }
  // What is left must be a name with its members and subscripts, the sign, and another such.
  const auto is_plain = [](const std::string& token) {
    return token == "." || token == "[" || token == k_literal || to_integer(token) || is_name(token);
  };
  return outside.size() > 2 && has(Strings{"==", "[", "."}, outside[1]) && !statement.is("return") &&
         !statement.is("assert") && has(outside, "==") &&
         std::ranges::count_if(outside, is_plain) + 1 == std::ssize(outside) && !has(outside, "and") &&
         !has(outside, "or");
}

}  // namespace

Leads locate_typo(const Scene& scene) {
  for (const Statement* statement : scene.outline.all()) {
    const char* fact = statement->has_a_stray_semicolon  ? "its `;` leaves it nothing to control"
                       : assigns_in_its_test(*statement) ? "its `=` assigns, and does not compare"
                       : only_compares(*statement)       ? "its `==` compares, and stores nothing"
                                                         : nullptr;
    if (fact != nullptr && scene.ran(statement))
      return scene.blame(statement, "this line ran " + scene.when + "; " + fact);
  }
  return {};
}

}  // namespace fourcheck::locate
