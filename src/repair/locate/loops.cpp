// Which way a loop goes over the board, and how far it should.
#include "repair/locate/idioms.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

/// Whether it takes items, as in `for row in board`, and not numbers.
bool takes_items(const Statement& loop) {
  return loop.is("for") && !loop.mentions("range") && !loop.mentions(";");
}

/// Whether a name holds one row of the board.
bool is_a_row(const Statement& user, const std::string& name) {
  for (const Statement* outer = user.parent; outer != nullptr; outer = outer->parent) {
    if (outer->kind == Statement::Kind::loop && takes_items(*outer) && has(variables_of(*outer), name))
      return true;
    for (const Statement* other : outer->body) {
      const std::optional<Strings> value = value_assigned(*other, name);
      if (value && std::ranges::count(*value, "[") == 1 && value->front() != "[" && !has(*value, ":"))
        return true;
    }
  }
  return false;
}

/// Each index in the loop that uses one of its variables, with the axis that it is for.
std::vector<std::pair<Axis, Strings>> indices_moved_by(const Statement& loop) {
  const Strings variables = variables_of(loop);
  Statements statements = loop.contents();
  statements.push_back(&loop);
  std::vector<std::pair<Axis, Strings>> found;
  for (const Statement* statement : statements) {
    for (const auto& [name, indices] : subscripts_in(*statement)) {
      for (std::size_t i = 0; i < std::min<std::size_t>(indices.size(), 2); ++i) {
        if (std::ranges::find_first_of(indices[i], variables) == indices[i].end()) continue;
        found.emplace_back(i == 1 || is_a_row(*statement, name) ? Axis::columns : Axis::rows, indices[i]);
      }
    }
  }
  return found;
}

/// How many cells beyond the first one round looks at, as with `board[r][c + 3]`.
int reach_of(const Statement& loop, int connect) {
  long long least = 0;
  long long most = 0;
  for (const auto& [axis, index] : indices_moved_by(loop)) {
    if (index.size() == 1) continue;
    const std::optional<long long> offset = index.size() == 3 ? to_integer(index[2]) : std::nullopt;
    if (!offset || *offset > connect) return connect - 1;
    index[1] == "-" ? least = std::max(least, *offset) : most = std::max(most, *offset);
  }
  return static_cast<int>(least + most);
}

/// Whether its bounds hang on the move, as in `range(row, -1, -1)`, or on nothing, as in `range(4)`.
bool covers_a_part(const Outline& outline, const Statement& loop, int connect) {
  if (!loop.is("for") || loop.mentions("&&") || loop.mentions("max") || loop.mentions("min")) return true;
  if (takes_items(loop)) return false;
  const Strings variables = variables_of(loop);
  bool has_a_size = false;
  int depth = 0;
  for (const std::string& token : loop.tokens) {
    depth += token == "[" ? 1 : token == "]" ? -1 : 0;
    if (depth > 0 || !has(names_in(loop), token) || has(variables, token) || token == "range") continue;
    const std::string word = lower(token);
    const bool is_measured =
        has_sequence(loop.tokens, {"len", "(", token}) || has_sequence(loop.tokens, {token, "."});
    if (is_measured) {
      has_a_size = true;
      continue;
    }
    if (has(Strings{"row", "col", "column", "r", "c", "x", "y"}, word) || contains(word, "pos") ||
        contains(word, "start") || contains(word, "last") || contains(word, "index"))
      return true;
    has_a_size = has_a_size || outline.number(token).value_or(connect + 1) > connect;
  }
  return !has_a_size;
}

}  // namespace

Axis axis_of(reference::Direction direction) {
  return direction.rows == 0 ? Axis::columns : direction.columns == 0 ? Axis::rows : Axis::both;
}

Axis axis_of_loop(const Statement& loop) {
  if (takes_items(loop)) {
    for (const auto& [name, indices] : subscripts_in(loop)) {
      if (!indices.empty() && !has(indices[0], ":") && !has(indices[0], "::")) return Axis::columns;
    }
    for (const std::string& name : names_in(loop)) {
      if (is_a_row(loop, name) && !has(variables_of(loop), name)) return Axis::columns;
    }
    const Strings variables = variables_of(loop);
    const auto uses_a_row = [&](const Statement* inner) {
      return !variables.empty() && inner->mentions(variables.back()) &&
             (has_sequence(inner->tokens, {variables.back(), "["}) || inner->mentions("in") ||
              inner->mentions("join") || inner->kind == Statement::Kind::loop);
    };
    return those(loop.contents(), uses_a_row).empty() ? Axis::unknown : Axis::rows;
  }
  Axis found = Axis::unknown;
  for (const auto& [axis, index] : indices_moved_by(loop))
    found = found == Axis::unknown || found == axis ? axis : Axis::both;
  return found;
}

std::optional<int> rounds_due(const Outline& outline, const Statement& loop, reference::Size size,
                              int connect) {
  const Axis axis = axis_of_loop(loop);
  if ((axis != Axis::rows && axis != Axis::columns) || covers_a_part(outline, loop, connect))
    return std::nullopt;
  return (axis == Axis::rows ? size.rows : size.columns) - reach_of(loop, connect);
}

const Statement* search_for_room(const Statement& store) {
  const Statement* found = nullptr;
  for (const Statement* earlier : store.parent != nullptr ? store.parent->body : Statements{}) {
    if (earlier == &store) break;
    if (earlier->kind == Statement::Kind::loop) found = earlier;
  }
  return found != nullptr ? found : store.enclosing(Statement::Kind::loop);
}

bool starts_beside_the_chip(const Outline& outline, const Statement& loop) {
  Strings start(loop.tokens.begin(),
                std::find_if(loop.tokens.begin(), loop.tokens.end(),
                             [](const std::string& token) { return token == ";" || token == ","; }));
  const Strings variables = variables_of(loop);
  for (const Statement* earlier : outline.scope_of(&loop)) {
    if (earlier == &loop || !loop.is("while") || variables.empty()) break;
    if (changes(*earlier, variables[0])) start = earlier->tokens;
  }
  return has(start, "+") || has(start, "-") || has(start, "1") || has(start, "+=") || has(start, "-=");
}

bool falls_short(const Outline& outline, const Trace& trace, Span span, const Statement& loop,
                 reference::Size size, int connect) {
  const std::optional<int> due = rounds_due(outline, loop, size, connect);
  const std::optional<int> made = trace.rounds(&loop, span);
  return due && made && *made < *due;
}

}  // namespace fourcheck::locate
