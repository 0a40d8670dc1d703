#include "repair/locate/origins.hpp"

#include <array>
#include <set>

#include "intake/tokens.hpp"
#include "repair/locate/idioms.hpp"

namespace fourcheck::locate {
namespace {

constexpr std::size_t k_most_steps_followed = 200;
constexpr int k_furthest_step_back = 5000;

constexpr std::array<std::string_view, 16> k_changing_methods = {
    "append", "extend", "insert",  "add",    "put",       "set",      "remove", "pop",
    "clear",  "sort",   "reverse", "update", "push_back", "pop_back", "erase",  "addAll"};
constexpr std::array<std::string_view, 9> k_updates = {
    "/=", "//=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>="};
constexpr std::array<std::string_view, 34> k_reading_and_printing = {
    "input",    "int",        "float",     "str",      "strip",    "trim",     "print",
    "println",  "printf",     "puts",      "scanf",    "getline",  "next",     "nextInt",
    "nextLong", "nextDouble", "nextFloat", "nextLine", "readLine", "parseInt", "parseDouble",
    "valueOf",  "toString",   "format",    "return",   "(",        "=",        ",",
    ".",        ")",          "<<",        ">>",       "::",       "&"};

bool sets(const Statement& statement, const std::string& name) {
  if (statement.kind == Statement::Kind::loop)
    return statement.is("for") && has(variables_of(statement), name);
  if (changes(statement, name)) return true;
  const Strings& tokens = statement.tokens;
  const auto is_update = [&](std::string_view sign) { return has_sequence(tokens, {name, sign}); };
  const auto is_call = [&](std::string_view method) {
    return has_sequence(tokens, {name, ".", method, "("});
  };
  const auto use = std::find(tokens.begin(), tokens.end(), name);
  return std::ranges::any_of(k_updates, is_update) || std::ranges::any_of(k_changing_methods, is_call) ||
         (stores_a_cell(statement) && use < std::find(tokens.begin(), tokens.end(), "["));
}

bool is_member(const Statement& statement, const std::string& name) {
  return has_sequence(statement.tokens, {".", name}) || has_sequence(statement.tokens, {"->", name}) ||
         std::ranges::any_of(statement.literals,
                             [&](const Literal& literal) { return contains(literal.text, "self." + name); });
}

/// Whether the name, as the statement uses it, can mean a variable that other functions see.
bool is_shared(const Statement& statement, const std::string& name) {
  const Statement* function = statement.function();
  if (function == nullptr || is_member(statement, name)) return true;
  const auto declares = [&](const Statement* inner) {
    if (inner->is("global") || is_member(*inner, name)) return false;
    // Outside Python, a plain assignment is to a variable from elsewhere.
    return sets(*inner, name) && (inner->file.ends_with(".py") || !inner->is(name));
  };
  const auto shares = [&](const Statement* inner) { return inner->is("global") && inner->mentions(name); };
  const Statements contents = function->contents();
  return std::ranges::any_of(contents, shares) ||
         (!function->mentions(name) && std::ranges::none_of(contents, declares));
}

class OriginSearch {
 public:
  explicit OriginSearch(const Trace& trace) : trace_(trace) {}

  std::vector<Origin> from(int step) {
    add({step});
    for (std::size_t next = 0; next < std::min(found_.size(), k_most_steps_followed); ++next)
      follow(Origin(found_[next]));
    std::set<const Statement*> seen;
    std::erase_if(found_,
                  [&](const Origin& origin) { return !seen.insert(trace_.statement(origin.step)).second; });
    return found_;
  }

 private:
  void add(Origin origin) {
    if (origin.step != k_none && steps_.insert(origin.step).second) found_.push_back(std::move(origin));
  }

  void follow(const Origin& origin) {
    const Statement& statement = *trace_.statement(origin.step);
    for (const Call* call : trace_.calls_by(origin.step)) {
      if (call->exit != nullptr) add({call->last});
    }
    // How often a loop went round is part of what it made.
    const Statement* loop = statement.enclosing(Statement::Kind::loop);
    if (loop != nullptr && loop->is("for")) add({trace_.last_run(loop, {0, origin.step})});
    for (const std::string& name : names_in(statement)) {
      const bool is_only_written = name == origin.variable && statement.kind == Statement::Kind::simple &&
                                   value_assigned(statement, name) &&
                                   std::ranges::count(statement.tokens, name) == 1;
      if (is_only_written) continue;
      const int setter = last_setter(origin.step, name);
      const Statement* function = statement.function();
      if (setter != k_none) {
        add({setter, name});
      } else if (function != nullptr && function->mentions(name)) {
        add({trace_.call_of(origin.step).caller});
      }
    }
  }

  int last_setter(int step, const std::string& name) {
    const bool looks_elsewhere = is_shared(*trace_.statement(step), name);
    std::map<const Statement*, bool>& setters = setters_[name];
    for (int earlier = step - 1; earlier >= std::max(0, step - k_furthest_step_back); --earlier) {
      const Statement* statement = trace_.statement(earlier);
      const auto [known, is_new] = setters.try_emplace(statement);
      if (is_new) known->second = sets(*statement, name);
      if (known->second && (trace_.step(earlier).call == trace_.step(step).call ||
                            (looks_elsewhere && is_shared(*statement, name))))
        return earlier;
    }
    return k_none;
  }

  const Trace& trace_;
  std::vector<Origin> found_;
  std::set<int> steps_;
  std::map<std::string, std::map<const Statement*, bool>> setters_;
};

}  // namespace

std::vector<Origin> origins_of(const Trace& trace, int step) {
  return OriginSearch(trace).from(step);
}

bool works_something_out(const Outline& outline, const Statement& statement) {
  // What the program's own function or class does has statements of its own.
  const auto is_own = [&](const std::string& name) {
    return std::ranges::any_of(outline.all(), [&](const Statement* other) {
      return other->kind == Statement::Kind::function ? other->name() == name
                                                      : has_sequence(other->tokens, {"class", name});
    });
  };
  const Strings& tokens = statement.tokens;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    const std::string next = i + 1 < tokens.size() ? tokens[i + 1] : "";
    const bool joins_text = token == "+" && (next == k_literal || (i > 0 && tokens[i - 1] == k_literal));
    const bool is_plain_name = is_name(token) && !truth_of(token) && (next != "(" || is_own(token));
    if (!is_plain_name && !joins_text && token != k_literal && !has(k_reading_and_printing, token))
      return true;
  }
  // A format can round, and an f-string can hold a sum.
  const auto holds_work = [](const Literal& literal) {
    const std::vector<std::string_view> fields = split(literal.text, '{');
    return contains(literal.text, "%.") ||
           std::any_of(fields.begin() + 1, fields.end(), [](std::string_view field) {
             return field.substr(0, field.find('}')).find_first_of(":+-*/%([") != std::string_view::npos;
           });
  };
  const bool is_constant =
      !tokens.empty() && tokens.back() == k_literal && (statement.is("return") || statement.mentions("="));
  return is_constant || std::ranges::any_of(statement.literals, holds_work);
}

}  // namespace fourcheck::locate
