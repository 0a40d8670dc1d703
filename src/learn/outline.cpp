#include "learn/outline.hpp"

#include <span>

#include "intake/tokens.hpp"
#include "util/charset.hpp"

namespace fourcheck::learn {
namespace {

using Tokens = std::vector<Token>;

constexpr std::size_t k_longest_choice = 24;
constexpr std::size_t k_most_choices = 48;
constexpr std::size_t k_most_limits = 24;
constexpr long long k_largest_limit = 1'000'000;

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> options) {
  return has(options, token);
}

/// "Sum: %d of {n}\n" gives "Sum:" and "of".
Strings fixed_parts_of(std::string_view literal) {
  std::string plain;
  for (std::size_t i = 0; i < literal.size(); ++i) {
    const char c = literal[i];
    std::size_t end = std::string_view::npos;
    if (c == '{') end = literal.find('}', i);
    if (c == '%') end = literal.find_first_not_of("0123456789.-l", i + 1);
    if (c == '\\' && i + 1 < literal.size()) {
      ++i;
      plain += is_letter(literal[i]) ? '\n' : literal[i];
    } else if (end != std::string_view::npos && literal[end] != ' ') {
      plain += '\n';
      i = end;
    } else {
      plain += c;
    }
  }
  Strings parts;
  for (const std::string& part : split_words(plain, "\n")) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (!has(items, item)) items.push_back(item);
}

void read_constants(const Tokens& tokens, Outline& outline, Strings& stored) {
  const auto at = [&](std::size_t i) { return i < tokens.size() ? std::string_view(tokens[i].text) : ""; };
  const auto compares = [](std::string_view token) {
    return is_one_of(token, {"==", "!=", "<", ">", "<=", ">=", "case", "in"});
  };
  Strings callers;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (nesting_of(at(i)) > 0) callers.emplace_back(at(i) == "(" ? at(i - 1) : "");
    if (nesting_of(at(i)) < 0 && !callers.empty()) callers.pop_back();
    const std::string caller = callers.empty() ? "" : callers.back();
    if (const auto number = to_integer(at(i)); number && *number <= k_largest_limit) {
      const bool is_negative = at(i - 1) == "-";
      const std::string_view before = at(i - (is_negative ? 2 : 1));
      if (compares(before) || compares(at(i + 1)) || before == "=" || at(i - 2) == "define")
        add_once(outline.limits, is_negative ? -*number : *number);
    }
    if (at(i) == "self" && at(i + 3) == "=") add_new(outline.attributes, {tokens[i + 2].text});
    if (at(i) != k_literal) continue;
    const std::string& literal = tokens[i].literal;
    const Strings parts = fixed_parts_of(literal);
    outline.texts.insert(outline.texts.end(), parts.begin(), parts.end());
    if (parts != Strings{literal} || literal.size() > k_longest_choice || literal.starts_with("__") ||
        mentions(caller, {"print", "input", "puts", "write", "scanf"}) || at(i - 1) == "<<" ||
        at(i - 1) == "include")
      continue;
    const bool is_compared = compares(at(i - 1)) || compares(at(i + 1)) || at(i + 2).starts_with("equals") ||
                             mentions(caller, {"equals", "cmp", "startswith"});
    add_once(is_compared ? outline.choices : stored, literal);
  }
}

std::size_t closing_bracket(const Tokens& tokens, std::size_t opening) {
  int depth = 0;
  std::size_t i = opening;
  while (i < tokens.size() && (depth += nesting_of(tokens[i].text)) > 0) ++i;
  return i;
}

Parameter parameter_in(std::span<const Token> tokens, bool is_python) {
  const auto equals = std::ranges::find(tokens, "=", &Token::text);
  Parameter parameter{.name = "", .is_optional = equals != tokens.end()};
  tokens = tokens.first(equals - tokens.begin());
  std::size_t name = 0;
  for (std::size_t i = 0; !is_python && i < tokens.size() && (tokens[i].text != "[" || name == 0); ++i)
    name = is_name(tokens[i].text) ? i : name;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!is_one_of(tokens[i].text, {":", "final", "const"}))
      (i == name ? parameter.name : parameter.type) += tokens[i].text;
  }
  return parameter;
}

std::vector<Parameter> parameters_in(std::span<const Token> tokens, bool is_python) {
  std::vector<Parameter> parameters;
  int depth = 0;
  std::size_t from = 0;
  for (std::size_t i = 0; i <= tokens.size(); ++i) {
    const std::string_view token = i < tokens.size() ? std::string_view(tokens[i].text) : ",";
    depth += nesting_of(token) + (token == "<" ? 1 : token == ">" ? -1 : token == ">>" ? -2 : 0);
    if (token != "," || depth > 0) continue;
    const Parameter parameter = parameter_in(tokens.subspan(from, i - from), is_python);
    if (is_name(parameter.name) && parameter.name != "void") parameters.push_back(parameter);
    from = i + 1;
  }
  return parameters;
}

void read_python_routines(const Tokens& tokens, const std::string& file, std::vector<Routine>& routines) {
  std::string owner;
  int method_indent = 0;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.text != "def" && token.text != "class") continue;
    if (token.indent == 0) {
      owner = token.text == "class" ? tokens[i + 1].text : "";
      method_indent = 0;
    } else if (!owner.empty() && method_indent == 0) {
      method_indent = token.indent;
    }
    if (token.text != "def" || token.indent != method_indent || tokens[i + 2].text != "(") continue;
    const std::size_t end = closing_bracket(tokens, i + 2);
    Routine routine{tokens[i + 1].text, owner, file,
                    parameters_in(std::span(tokens).subspan(i + 3, end - i - 3), true)};
    routine.needs_an_object = !routine.parameters.empty() && routine.parameters[0].name == "self";
    if (routine.needs_an_object) routine.parameters.erase(routine.parameters.begin());
    routine.is_private = routine.name.starts_with('_') && !routine.is_constructor();
    routines.push_back(std::move(routine));
  }
}

void read_braced_routines(const Tokens& tokens, const std::string& file, std::vector<Routine>& routines) {
  Strings owners;  // One for each open brace.
  Strings head;    // The tokens of this declaration so far.
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string& token = tokens[i].text;
    if (token == "(" && i > 0 && is_name(tokens[i - 1].text) && !has(head, "=")) {
      const std::size_t end = closing_bracket(tokens, i);
      std::size_t body = end + 1;
      while (body < tokens.size() && (is_name(tokens[body].text) || tokens[body].text == ",")) ++body;
      if (body >= tokens.size() || tokens[body].text != "{") continue;
      const std::string owner = owners.empty() ? "" : owners.back();
      routines.push_back({tokens[i - 1].text, owner, file,
                          parameters_in(std::span(tokens).subspan(i + 1, end - i - 1), false),
                          !owner.empty() && !has(head, "static"), has(head, "private")});
      i = closing_bracket(tokens, body);
    } else if (token == "{") {
      const auto keyword = std::ranges::find_if(head, [](const std::string& word) {
        return is_one_of(word, {"class", "struct", "interface"});
      });
      owners.push_back(head.end() - keyword > 1 ? keyword[1] : "");
    } else if (token == "}") {
      if (!owners.empty()) owners.pop_back();
    } else if (token != ";") {
      head.push_back(token);
      continue;
    }
    head.clear();
  }
}

/// Every Java `main` declares its arguments, so only a second mention counts.
bool reads_arguments(const Tokens& tokens, const Outline& outline, bool is_python) {
  const auto count = [&](std::string_view name) { return std::ranges::count(tokens, name, &Token::text); };
  if (is_python) return count("argv") + count("argparse") > 0;
  return std::ranges::any_of(outline.routines, [&](const Routine& routine) {
    return routine.name == "main" && !routine.parameters.empty() && count(routine.parameters.back().name) > 1;
  });
}

}  // namespace

Outline outline_of(const Source& source) {
  Outline outline;
  Strings stored;
  Strings paths = {source.entry};
  for (const auto& [path, bytes] : source.files) add_once(paths, path);
  const bool is_python = source.language == "python";
  for (const std::string& path : paths) {
    const Tokens tokens = tokens_in(decode(source.files.at(path)).text, source.language);
    read_constants(tokens, outline, stored);
    (is_python ? read_python_routines : read_braced_routines)(tokens, path, outline.routines);
    if (path == source.main_file) outline.takes_arguments = reads_arguments(tokens, outline, is_python);
  }
  for (const std::string& literal : stored) add_once(outline.choices, literal);
  outline.choices.resize(std::min(outline.choices.size(), k_most_choices));
  outline.limits.resize(std::min(outline.limits.size(), k_most_limits));
  return outline;
}

}  // namespace fourcheck::learn
