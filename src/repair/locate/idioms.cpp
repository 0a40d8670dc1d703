#include "repair/locate/idioms.hpp"

#include <array>

#include "intake/tokens.hpp"

namespace fourcheck::locate {
namespace {

constexpr std::array<std::string_view, 29> k_keywords = {
    "if",     "elif", "else",  "for",  "while",   "in",   "is",    "not",     "and",   "or",
    "return", "true", "false", "True", "False",   "None", "null",  "nullptr", "NULL",  "self",
    "this",   "int",  "char",  "bool", "boolean", "auto", "const", "final",   "static"};
/// Shorter pieces of a literal are found in any text.
constexpr std::size_t k_shortest_telling_piece = 3;

/// What stands between a literal's placeholders and escapes, trimmed.
std::vector<std::string_view> fixed_pieces(std::string_view literal) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; at < literal.size();) {
    const std::size_t end = std::min(literal.find_first_of("{%\\", at), literal.size());
    pieces.push_back(trim(literal.substr(at, end - at)));
    const bool is_field = literal.substr(end).starts_with('{');
    at = is_field ? std::min(literal.find('}', end), literal.size()) + 1 : end + 2;
  }
  return pieces;
}

/// Splits at the commas outside brackets, and stops at a bracket that closes one from before.
std::vector<Strings> items_from(const Strings& tokens, std::size_t at) {
  std::vector<Strings> items(1);
  for (int depth = 0; at < tokens.size() && (depth += nesting_of(tokens[at])) >= 0; ++at) {
    if (depth == 0 && tokens[at] == ",") {
      items.emplace_back();
    } else {
      items.back().push_back(tokens[at]);
    }
  }
  return items;
}

/// For `a, b = 0, 1`.
std::optional<Strings> value_unpacked(const Strings& tokens, std::string_view name) {
  const auto sign = std::find(tokens.begin(), tokens.end(), "=");
  const std::vector<Strings> targets = items_from({tokens.begin(), sign}, 0);
  const auto target = std::find(targets.begin(), targets.end(), Strings{std::string(name)});
  if (sign == tokens.end() || target == targets.end() || targets.size() < 2 || targets[0].size() != 1)
    return std::nullopt;
  const std::vector<Strings> values = items_from({sign + 1, tokens.end()}, 0);
  return values[values.size() == targets.size() ? target - targets.begin() : 0];
}

}  // namespace

Strings names_in(const Statement& statement) {
  Strings words = statement.tokens;
  for (const Literal& literal : statement.literals) {
    const auto pieces = split(literal.text, '{');
    for (std::size_t i = 1; i < pieces.size(); ++i) {
      for (std::string& word : identifiers_in(pieces[i].substr(0, pieces[i].find('}'))))
        words.push_back(std::move(word));
    }
  }
  Strings names;
  for (const std::string& word : words) {
    if (is_name(word) && !has(k_keywords, word) && !has(names, word)) names.push_back(word);
  }
  return names;
}

bool has_literal(const Statement& statement, std::string_view text) {
  return std::ranges::any_of(statement.literals,
                             [&](const Literal& literal) { return trim(literal.text) == text; });
}

bool has_sequence(const Strings& tokens, std::initializer_list<std::string_view> wanted) {
  return std::search(tokens.begin(), tokens.end(), wanted.begin(), wanted.end()) != tokens.end();
}

std::optional<Strings> value_assigned(const Statement& statement, std::string_view name) {
  const Strings& tokens = statement.tokens;
  if (statement.kind != Statement::Kind::simple || !statement.mentions(name)) return std::nullopt;
  if (tokens.size() > 3 && has_sequence(tokens, {"#", "define", name})) return items_from(tokens, 3)[0];
  if (std::optional<Strings> value = value_unpacked(tokens, name)) return value;
  int depth = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); depth += nesting_of(tokens[i++])) {
    if (depth != 0 || tokens[i] != name) continue;
    std::size_t sign = i + 1;
    if (i == 0 && tokens[sign] == ":") sign = std::find(tokens.begin(), tokens.end(), "=") - tokens.begin();
    if (sign == tokens.size() || tokens[sign] != "=") continue;
    while (sign + 2 < tokens.size() && tokens[sign + 2] == "=") sign += 2;
    return items_from(tokens, sign + 1)[0];
  }
  return std::nullopt;
}

std::optional<long long> number_assigned(const Statement& statement, std::string_view name) {
  const std::optional<Strings> value = value_assigned(statement, name);
  return value ? to_integer(join(*value, "")) : std::nullopt;
}

bool increases(const Statement& statement, std::string_view name) {
  const Strings& tokens = statement.tokens;
  if (statement.kind != Statement::Kind::simple) return false;
  const std::optional<Strings> value = value_assigned(statement, name);
  return has_sequence(tokens, {name, "+="}) || has_sequence(tokens, {name, "++"}) ||
         has_sequence(tokens, {"++", name}) || (value && has_sequence(*value, {name, "+"}));
}

bool adds_one(const Statement& statement, std::string_view name) {
  const std::string code = join(statement.tokens, "");
  const std::string word(name);
  return increases(statement, name) && (code.ends_with(word + "++") || code == "++" + word ||
                                        code.ends_with(word + "+=1") || code.ends_with(word + "+1"));
}

bool changes(const Statement& statement, std::string_view name) {
  const Strings& tokens = statement.tokens;
  if (statement.kind == Statement::Kind::function || !statement.mentions(name)) return false;
  const bool is_read_in = has_sequence(tokens, {">>", name}) || has_sequence(tokens, {",", "&", name}) ||
                          has_sequence(tokens, {"(", "&", name});
  if (is_read_in || statement.kind != Statement::Kind::simple) return is_read_in;
  return value_assigned(statement, name) || increases(statement, name) ||
         has_sequence(tokens, {name, "-="}) || has_sequence(tokens, {name, "--"}) ||
         has_sequence(tokens, {"--", name}) || has_sequence(tokens, {name, "*="});
}

bool declares_an_array(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  const auto bracket = std::find_if_not(tokens.begin(), tokens.end(), is_name);
  return statement.kind == Statement::Kind::simple && bracket - tokens.begin() > 1 && tokens.back() == "]" &&
         *bracket == "[" && !statement.is("return") && !statement.is("del") && !statement.mentions("=");
}

bool stores_a_cell(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  const bool declares = tokens.size() > 2 && (is_name(tokens[1]) || tokens[2] == "]");
  return statement.kind == Statement::Kind::simple && !declares && has_sequence(tokens, {"]", "="});
}

std::optional<bool> truth_of(std::string_view token) {
  const std::string word = lower(token);
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0" || word == "none") return false;
  return std::nullopt;
}

bool is_a_flag(const Statement& statement) {
  const std::string& value = statement.tokens.back();
  return has_sequence(statement.tokens, {"=", value}) && (lower(value) == "true" || lower(value) == "false");
}

std::optional<bool> truth_returned(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  if (!statement.is("return")) return std::nullopt;
  if (tokens.size() == 4 && tokens[1] == "(") return truth_of(tokens[2]);
  return tokens.size() == 2 ? truth_of(tokens[1]) : std::nullopt;
}

std::vector<Subscripts> subscripts_in(const Statement& statement) {
  const Strings& tokens = statement.tokens;
  std::vector<Subscripts> found;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (!is_name(tokens[i]) || has(k_keywords, tokens[i]) || tokens[i + 1] != "[") continue;
    std::vector<Strings>& indices = found.emplace_back(Subscripts{tokens[i], {}}).indices;
    for (std::size_t at = i + 1; at < tokens.size() && tokens[at] == "[";) {
      for (Strings& index : items_from(tokens, at + 1)) {
        at += index.size() + 1;
        indices.push_back(std::move(index));
      }
      ++at;
    }
  }
  return found;
}

std::vector<Strings> arguments_of(const Statement& statement, std::string_view function) {
  const Strings& tokens = statement.tokens;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == function && tokens[i + 1] == "(") return items_from(tokens, i + 2);
  }
  return {};
}

Strings variables_of(const Statement& loop) {
  const Strings& tokens = loop.tokens;
  const auto end = std::find_if(tokens.begin(), tokens.end(), [](const std::string& token) {
    return token == "in" || token == ":" || token == ";";
  });
  Strings variables;
  for (const std::string& name : names_in(loop)) {
    const auto at = std::find(tokens.begin(), end, name);
    const bool is_declared =
        loop.is("for") && at < end && end != tokens.end() && (*end == "in" || at + 1 == end || at[1] == "=");
    const auto steps = [&](const Statement* inner) { return changes(*inner, name); };
    if (is_declared || (loop.is("while") && !those(loop.contents(), steps).empty()))
      variables.push_back(name);
  }
  return variables;
}

bool spells_out(const Statement& statement, std::string_view printed, std::size_t at) {
  for (const Literal& literal : statement.literals) {
    for (const std::string_view piece : fixed_pieces(literal.text)) {
      const std::size_t begin = printed.rfind(piece, at);
      if (begin != std::string_view::npos && at - begin < piece.size()) return true;
    }
  }
  return false;
}

std::size_t likeness(std::string_view literal, std::string_view printed) {
  const std::string text = lower(printed);
  std::size_t total = 0;
  for (const std::string_view piece : fixed_pieces(literal)) {
    if (piece.size() >= k_shortest_telling_piece && contains(text, lower(piece))) total += piece.size();
  }
  return total;
}

std::size_t likeness(const Statement& statement, std::string_view printed) {
  std::size_t total = 0;
  for (const Literal& literal : statement.literals) total += likeness(literal.text, printed);
  return total;
}

}  // namespace fourcheck::locate
