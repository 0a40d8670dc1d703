#include "lab/spec_languages.hpp"

#include <fmt/format.h>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

Strings argument_names() {
  return {"board", "rows", "columns", "row", "column", "chip"};
}

bool is_identifier(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) && identifiers_in(word) == Strings{std::string(word)};
}

std::vector<Argument> needed_arguments(const FunctionContract& contract) {
  switch (contract.role) {
    case Role::initialize:
      if (contract.takes(Argument::board)) return {};
      return {Argument::rows, Argument::columns};
    case Role::insert:
      return {Argument::board, Argument::column, Argument::chip};
    default:
      return {Argument::board};
  }
}

FunctionContract parse_contract(const YamlNode& node, Role role) {
  const std::string_view text = trim(node.text());
  const auto open = text.find('(');
  FunctionContract contract{role, std::string(trim(text.substr(0, open)))};
  if (open == std::string_view::npos || !text.ends_with(')') || !is_identifier(contract.name)) {
    node.fail(quote(text) + " is not a signature; write one like insert_chip(board, column, chip)");
  }
  for (const std::string& word : split_words(text.substr(open), "(), \t")) {
    const YamlNode argument_node{YamlNode::Kind::scalar, "argument", word, {}, node.file, node.line};
    const auto argument = static_cast<Argument>(argument_node.choice(argument_names()));
    if (contract.takes(argument)) node.fail("the argument " + quote(word) + " is given twice");
    contract.arguments.push_back(argument);
  }
  for (const Argument needed : needed_arguments(contract)) {
    if (!contract.takes(needed)) {
      node.fail(fmt::format("{} needs the argument '{}'", contract.name,
                            argument_names()[static_cast<int>(needed)]));
    }
  }
  return contract;
}

Strings parse_packages(const YamlNode& node) {
  Strings names = node.texts();
  for (const std::string& name : names) {
    if (!is_identifier(name))
      node.fail(quote(name) + " is not a name that a program can import; write one like numpy or PIL");
  }
  return names;
}

LanguageSpec parse_language(const YamlNode& node) {
  LanguageSpec language{canonical_key(node.key)};
  Strings keys = {"files", "functions"};
  if (language.language == "python") keys.emplace_back("packages");
  node.allow_keys(keys);
  if (const YamlNode* packages = node.find("packages")) language.packages = parse_packages(*packages);
  if (const YamlNode* files = node.find("files")) language.files = files->texts();
  if (const YamlNode* functions = node.find("functions")) {
    const Strings roles = {"initialize", "print", "insert", "is_win", "is_full"};
    functions->allow_keys(roles);
    for (std::size_t role = 0; role < roles.size(); ++role) {
      if (const YamlNode* signature = functions->find(roles[role])) {
        language.functions.push_back(parse_contract(*signature, static_cast<Role>(role)));
      }
    }
  }
  return language;
}

}  // namespace

bool FunctionContract::shows_orientation() const {
  if (owner) return role == Role::insert && !owner->cells.empty();
  return role == Role::print || role == Role::insert;
}

std::string FunctionContract::signature() const {
  Strings names;
  for (const Argument argument : arguments) names.push_back(argument_names()[static_cast<int>(argument)]);
  return name + "(" + join(names, ", ") + ")";
}

std::vector<LanguageSpec> parse_languages(const YamlNode& node) {
  node.allow_keys({"python", "java", "c", "cpp"});
  std::vector<LanguageSpec> languages;
  for (const YamlNode& member : node.members()) {
    if (!member.is_null()) languages.push_back(parse_language(member));
  }
  if (languages.empty()) node.fail("the lab accepts no language; add one, as in 'python: {files: [lab.py]}'");
  return languages;
}

}  // namespace fourcheck
