#include "lab/spec_languages.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

Strings argument_names() {
  return {"board", "rows", "columns", "row", "column", "chip", "connect"};
}

bool is_identifier(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) && identifiers_in(word) == Strings{std::string(word)};
}

/// For a node that is part of a text.
YamlNode part_of(const YamlNode& node, const std::string& name, std::string_view text) {
  return {YamlNode::Kind::scalar, name, std::string(text), {}, node.file, node.line};
}

std::vector<Argument> needed_arguments(const FunctionContract& contract, bool is_method) {
  const Role role = contract.role;
  if (role == Role::initialize) {
    if (is_method || contract.takes(Argument::board)) return {};
    return {Argument::rows, Argument::columns};
  }
  std::vector<Argument> needed;
  needed.reserve(3);
  if (!is_method) needed.push_back(Argument::board);
  if (role == Role::insert || role == Role::has_room || role == Role::can_insert || role == Role::remove)
    needed.push_back(Argument::column);
  if (role == Role::insert) needed.push_back(Argument::chip);
  return needed;
}

Gives parse_gives(const YamlNode& node, Role role, bool is_method) {
  const bool is_text = node.choice({"nothing", "text"}) == 1;
  if (is_text && (role != Role::print || !is_method))
    node.fail("only a class's 'print' can end in '-> text'");
  if (!is_text && role != Role::insert) node.fail("only 'insert' can end in '-> nothing'");
  return is_text ? Gives::text : Gives::nothing;
}

FunctionContract parse_contract(const YamlNode& node, Role role, bool is_method) {
  const std::string_view whole = node.text();
  const auto arrow = whole.find("->");
  const std::string_view text = trim(whole.substr(0, arrow));
  const auto open = text.find('(');
  FunctionContract contract{role, std::string(trim(text.substr(0, open)))};
  if (open == std::string_view::npos || !text.ends_with(')') || !is_identifier(contract.name)) {
    node.fail(quote(text) + " is not a signature; write one like " +
              (!is_method                 ? "insert_chip(board, column, chip)"
               : role == Role::initialize ? "Board(rows, columns)"
                                          : "insert_chip(column, chip)"));
  }
  for (const std::string& word : split_words(text.substr(open), "(), \t")) {
    const auto argument = static_cast<Argument>(part_of(node, "argument", word).choice(argument_names()));
    if (contract.takes(argument)) node.fail("the argument " + quote(word) + " is given twice");
    if (is_method && argument == Argument::board)
      node.fail("with 'class', the board is the object itself, so leave out the argument 'board'");
    contract.arguments.push_back(argument);
  }
  for (const Argument needed : needed_arguments(contract, is_method)) {
    if (!contract.takes(needed)) {
      node.fail(fmt::format("{} needs the argument '{}'", contract.name,
                            argument_names()[static_cast<int>(needed)]));
    }
  }
  if (arrow != std::string_view::npos)
    contract.gives = parse_gives(part_of(node, "result", trim(whole.substr(arrow + 2))), role, is_method);
  return contract;
}

std::vector<FunctionContract> parse_functions(const YamlNode& node, bool are_methods) {
  const Strings roles = {"initialize", "print",      "insert", "is_win", "is_full",
                         "has_room",   "can_insert", "remove", "reset"};
  node.allow_keys(roles);
  if (const YamlNode* initialize = node.find("initialize"); initialize != nullptr && are_methods)
    initialize->fail("with 'class', the constructor makes the board; a method that empties it is 'reset'");
  std::vector<FunctionContract> functions;
  for (std::size_t role = 0; role < roles.size(); ++role) {
    if (const YamlNode* signature = node.find(roles[role]))
      functions.push_back(parse_contract(*signature, static_cast<Role>(role), are_methods));
  }
  return functions;
}

/// For each class, its constructor and then all of `methods`.
std::vector<FunctionContract> parse_classes(const YamlNode& language,
                                            const std::vector<FunctionContract>& methods, bool size_varies) {
  const YamlNode& classes = language.require("class");
  const auto insert = std::ranges::find(methods, Role::insert, &FunctionContract::role);
  if (insert == methods.end())
    classes.fail("a class needs 'insert' among its 'functions', to make positions with");
  BoardClass owner{.constructor = {}, .insert = *insert, .is_one_of_several = classes.texts().size() > 1};
  if (const auto print = std::ranges::find(methods, Role::print, &FunctionContract::role);
      print != methods.end())
    owner.print = *print;
  language.read("cells", owner.cells);
  if (owner.cells.empty() && !owner.print)
    classes.fail("a class needs 'cells', or 'print' among its 'functions', to see what it holds");
  if (!owner.cells.empty() && !is_identifier(owner.cells))
    language.require("cells").fail(quote(owner.cells) + " is not an attribute's name; write one like grid");
  std::vector<FunctionContract> all;
  for (const std::string& signature : classes.texts()) {
    owner.constructor = parse_contract(part_of(classes, "class", signature), Role::initialize, true);
    if (size_varies &&
        !(owner.constructor.takes(Argument::rows) && owner.constructor.takes(Argument::columns)))
      classes.fail(owner.constructor.name +
                   " needs the arguments 'rows' and 'columns', as the size is not fixed");
    const auto shared = std::make_shared<const BoardClass>(owner);
    all.emplace_back(owner.constructor).owner = shared;
    for (const FunctionContract& method : methods) all.emplace_back(method).owner = shared;
  }
  return all;
}

/// A slip in it would show as every student's crash.
std::string parse_start(const YamlNode& node) {
  std::string call(trim(node.text()));
  int depth = 0;
  char open_quote = '\0';
  for (const char c : call) {
    if (c == '\'' || c == '"') open_quote = open_quote == '\0' ? c : open_quote == c ? '\0' : open_quote;
    if (open_quote == '\0' && depth >= 0) depth += c == '(' ? 1 : c == ')' ? -1 : 0;
  }
  if (!is_identifier(first_word(call)) || !call.ends_with(')') || depth != 0 || open_quote != '\0' ||
      visible_line(call, call.size()) != call)
    node.fail(quote(call) + " is not a call; write one like play(6, 7)");
  return call;
}

Strings parse_packages(const YamlNode& node) {
  Strings names = node.texts();
  for (const std::string& name : names) {
    if (!is_identifier(name))
      node.fail(quote(name) + " is not a name that a program can import; write one like numpy or PIL");
  }
  return names;
}

LanguageSpec parse_language(const YamlNode& node, bool size_varies) {
  LanguageSpec language{canonical_key(node.key)};
  const bool is_python = language.language == "python";
  Strings keys = {"files", "functions", "row_zero"};
  if (is_python || language.language == "java") keys.insert(keys.end(), {"class", "cells"});
  if (is_python) keys.insert(keys.end(), {"packages", "start"});
  node.allow_keys(keys);
  if (const YamlNode* packages = node.find("packages")) language.packages = parse_packages(*packages);
  if (const YamlNode* files = node.find("files")) language.files = files->texts();
  if (const YamlNode* start = node.find("start")) language.start = parse_start(*start);
  const bool has_class = node.find("class") != nullptr;
  if (const YamlNode* functions = node.find("functions"))
    language.functions = parse_functions(*functions, has_class);
  if (has_class) language.functions = parse_classes(node, language.functions, size_varies);
  if (const YamlNode* cells = node.find("cells"); cells != nullptr && !has_class)
    cells->fail("'cells' names an attribute, so it needs 'class'");
  if (const YamlNode* row_zero = node.find("row_zero")) {
    const bool is_top = row_zero->choice({"bottom", "top"}) == 1;
    for (FunctionContract& contract : language.functions) contract.row_zero_is_top = is_top;
  }
  return language;
}

}  // namespace

bool FunctionContract::shows_orientation() const {
  if (owner) return role == Role::insert && !owner->cells.empty();
  return role == Role::print || role == Role::insert;
}

std::string FunctionContract::title() const {
  return owner && owner->is_one_of_several && role != Role::initialize ? owner->constructor.name + "." + name
                                                                       : name;
}

std::string FunctionContract::signature() const {
  Strings names;
  for (const Argument argument : arguments) names.push_back(argument_names()[static_cast<int>(argument)]);
  return title() + "(" + join(names, ", ") + ")";
}

std::vector<LanguageSpec> parse_languages(const YamlNode& node, bool size_varies) {
  node.allow_keys({"python", "java", "c", "cpp"});
  std::vector<LanguageSpec> languages;
  for (const YamlNode& member : node.members()) {
    if (!member.is_null()) languages.push_back(parse_language(member, size_varies));
  }
  if (languages.empty()) node.fail("the lab accepts no language; add one, as in 'python: {files: [lab.py]}'");
  return languages;
}

}  // namespace fourcheck
