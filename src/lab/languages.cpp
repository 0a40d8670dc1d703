#include "lab/languages.hpp"

#include "lab/yaml.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/paths.hpp"

namespace fourcheck {
namespace {

std::vector<LanguageInfo> load_languages() {
  const YamlNode file = parse_yaml(embedded_file("specs/languages.yaml"), "built-in specs/languages.yaml");
  std::vector<LanguageInfo> languages;
  for (const YamlNode& node : file.members()) {
    node.allow_keys({"title", "extensions", "tool", "override", "package", "extra_memory_mb", "environment",
                     "compile_helpers", "compile", "run", "trial", "newer_standard"});
    const auto optional_texts = [&](const char* key) {
      const YamlNode* found = node.find(key);
      return found != nullptr ? found->texts() : Strings{};
    };
    languages.push_back(
        {node.key, node.require("title").text(), node.require("extensions").texts(),
         node.require("tool").text(), node.require("override").text(), node.require("package").text(),
         static_cast<int>(node.require("extra_memory_mb").integer(0, 4096)), optional_texts("environment"),
         node.require("compile_helpers").texts(), node.require("compile").texts(),
         node.require("run").texts(), node.require("trial").text(), optional_texts("newer_standard")});
  }
  return languages;
}

const Strings& value_of(std::string_view name, const Placeholders& values) {
  const auto found = values.find(std::string(name));
  if (found == values.end()) throw GraderError("languages.yaml: unknown placeholder " + std::string(name));
  return found->second;
}

}  // namespace

const std::vector<LanguageInfo>& all_languages() {
  static const std::vector<LanguageInfo> languages = load_languages();
  return languages;
}

const LanguageInfo& language_info(std::string_view id) {
  for (const LanguageInfo& language : all_languages()) {
    if (language.id == id) return language;
  }
  throw GraderError("languages.yaml has no " + std::string(id));
}

const LanguageInfo* language_of_file(std::string_view path) {
  const std::string extension = lower(fs::path(path).extension().string());
  for (const LanguageInfo& language : all_languages()) {
    if (has(language.extensions, extension)) return &language;
  }
  return nullptr;
}

Strings expand_command(const Strings& command, const Placeholders& values) {
  Strings arguments;
  for (std::string_view word : command) {
    if (word.starts_with('{') && word.find('}') == word.size() - 1) {
      const Strings& several = value_of(word.substr(1, word.size() - 2), values);
      arguments.insert(arguments.end(), several.begin(), several.end());
      continue;
    }
    std::string& argument = arguments.emplace_back();
    for (auto open = word.find('{'); open != std::string_view::npos; open = word.find('{')) {
      const auto close = word.find('}', open);
      argument += word.substr(0, open);
      argument += value_of(word.substr(open + 1, close - open - 1), values).at(0);
      word.remove_prefix(close + 1);
    }
    argument += word;
  }
  return arguments;
}

}  // namespace fourcheck
