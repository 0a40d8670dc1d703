#include "lab/console/console_spec.hpp"

#include <fmt/format.h>

#include "lab/languages.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using namespace console;

constexpr std::size_t k_most_entries = 64;
constexpr std::size_t k_most_provided_bytes = 8 * k_megabyte;
constexpr double k_cost_of_a_bad_ending = 5;

const std::vector<YamlNode>& bounded(const YamlNode& node, const std::vector<YamlNode>& entries) {
  if (entries.size() > k_most_entries)
    node.fail(fmt::format("{} has more than the limit of {} entries", quote(node.key), k_most_entries));
  return entries;
}

Strings parse_lines(const YamlNode& node) {
  if (!node.is_list()) return {parse_line(node)};
  Strings lines;
  for (const YamlNode& item : bounded(node, node.items())) lines.push_back(parse_line(item));
  return lines;
}

Answer parse_answer(const YamlNode& node, const Spec& spec) {
  if (node.is_null())
    node.fail(fmt::format("say what may be typed at {}, as in {{int: 1..7}}", quote(node.key)));
  Answer answer{std::string(trim(node.key)), parse_domain(node, {"bad", "last", "after", "also_group"})};
  answer.place = node.place();
  if (node.is_list()) answer.domain.choices = parse_value(node).items;
  if (answer.domain.kind == Domain::Kind::one_of && answer.domain.choices.empty())
    node.fail("this list is empty");
  if (!node.is_map()) {
    parse_lines(node);
    return answer;
  }
  for (const char* key : {"one_of", "also"}) {
    if (const YamlNode* values = node.find(key); values != nullptr) {
      for (const YamlNode& item : values->is_list() ? values->items() : std::vector{*values})
        parse_line(item);
    }
  }
  if (const YamlNode* bad = node.find("bad")) answer.bad = parse_lines(*bad);
  if (const YamlNode* after = node.find("after")) answer.after = parse_lines(*after);
  if (const YamlNode* last = node.find("last")) answer.last = parse_line(*last);
  if (const YamlNode* group = node.find("also_group")) {
    Strings groups;
    for (const RubricGroup& entry : spec.rubric) groups.push_back(entry.name);
    answer.also_group = groups[group->choice(groups)];
  }
  return answer;
}

std::vector<Domain> parse_domains(const YamlNode& node) {
  if (node.is_map()) return {parse_domain(node)};
  std::vector<Domain> domains;
  for (const YamlNode& item : bounded(node, node.items())) domains.push_back(parse_domain(item));
  return domains;
}

std::string callable_name(const YamlNode& node) {
  if (node.key.empty() || is_digit(node.key[0]) || identifiers_in(node.key) != Strings{node.key})
    node.fail(quote(node.key) + " is not a name; write it without brackets, and list its arguments after it");
  return node.key;
}

std::vector<Function> parse_functions(const YamlNode& node) {
  std::vector<Function> functions;
  for (const YamlNode& member : bounded(node, node.members()))
    functions.push_back({callable_name(member), parse_domains(member)});
  return functions;
}

Class parse_class(const YamlNode& node) {
  node.allow_keys({"new", "calls"});
  Class parsed{{callable_name(node)}, parse_functions(node.require("calls"))};
  if (parsed.methods.empty()) node.fail("'calls' lists no method");
  if (const YamlNode* arguments = node.find("new")) parsed.constructor.arguments = parse_domains(*arguments);
  return parsed;
}

fs::path path_in(const YamlNode& node) {
  if (trim(node.text()).empty()) node.fail("this names no file");
  std::string name = node.text();
  std::ranges::replace(name, '\\', '/');
  return (fs::path(*node.file).parent_path() / name).lexically_normal();
}

const YamlNode& reference_in(const YamlNode& document) {
  const YamlNode* given = document.find_any({"solution", "answer_key"});
  return given != nullptr ? *given : document.require("solution");
}

/// A program can use supplied code only in its own language.
std::vector<LanguageSpec> usual_languages(const YamlNode& document, const ConsoleSpec& lab) {
  Strings supplied;
  if (const YamlNode* provided = document.find("provided")) {
    for (const std::string& path : provided->texts()) {
      if (const LanguageInfo* language = language_of_file(path)) supplied.push_back(language->id);
    }
  }
  std::vector<LanguageSpec> languages;
  for (const LanguageInfo& language : all_languages()) {
    const bool can_be_called = language.id == "python" || language.id == "java";
    if (supplied.empty() ? can_be_called || !lab.has_calls() : has(supplied, language.id))
      languages.push_back({language.id});
  }
  return languages;
}

Files contents_at(const YamlNode& node, const LabFiles& files) {
  std::optional<Files> found = files.contents(path_in(node));
  if (!found) node.fail("there is no file or folder " + visible_line(path_in(node).string(), 500));
  if (found->empty()) node.fail("the folder " + visible_line(path_in(node).string(), 500) + " is empty");
  return std::move(*found);
}

void load_provided(const YamlNode& key, Spec& spec, const LabFiles& files) {
  std::size_t size = 0;
  for (const YamlNode& entry : key.is_list() ? key.items() : std::vector{key}) {
    const fs::path path = path_in(entry);
    const fs::path name = path.has_filename() ? path.filename() : path.parent_path().filename();
    if (spec.console) {
      const fs::path inside = (spec.console->solution_path / "").lexically_relative(path / "");
      if (!inside.empty() && *inside.begin() != "..")
        entry.fail("this holds the solution, and 'provided' files are given to students' programs");
    }
    const bool is_folder = !files.has_spec(path);
    for (auto& [inner, bytes] : contents_at(entry, files)) {
      size += bytes.size();
      if (!spec.provided.emplace((is_folder ? name / inner : name).string(), std::move(bytes)).second)
        entry.fail("two provided files are named " + quote(inner));
    }
    if (size > k_most_provided_bytes)
      entry.fail(
          fmt::format("the provided files are over the limit of {} MB", k_most_provided_bytes / k_megabyte));
  }
}

}  // namespace

bool is_console_lab(const YamlNode& document) {
  const auto is_given = [&](const std::string& key) { return document.find(key) != nullptr; };
  // One with answers and no solution is told that it needs one.
  return is_given("solution") || (!is_given("dialogue") && std::ranges::any_of(console_keys(), is_given));
}

Strings console_keys() {
  return {"solution",  "answer_key", "answers",   "arguments",
          "functions", "classes",    "tolerance", "leave_open"};
}

void parse_console(const YamlNode& document, Spec& spec) {
  if (spec.rubric.empty())
    spec.rubric = {
        {group::k_logic, 80}, {group::k_validation, 10}, {group::k_functions, 60}, {group::k_format, 10}};
  const YamlNode& solution = reference_in(document);
  ConsoleSpec lab{.place = solution.place(),
                  .solution_path = path_in(solution),
                  .is_recorded = document.find("solution") == nullptr};
  if (const YamlNode* answers = document.find("answers")) {
    for (const YamlNode& member : bounded(*answers, answers->members())) {
      const bool has_several = member.is_list() && std::ranges::any_of(member.items(), &YamlNode::is_map);
      for (YamlNode one : has_several ? bounded(member, member.items()) : std::vector{member}) {
        one.key = member.key;
        lab.answers.push_back(parse_answer(one, spec));
      }
    }
  }
  if (const YamlNode* forms = document.find("arguments")) {
    const bool lists_forms = std::ranges::any_of(forms->items(), &YamlNode::is_list);
    for (const YamlNode& form : lists_forms ? bounded(*forms, forms->items()) : std::vector{*forms})
      lab.arguments.push_back(parse_domains(form));
  }
  if (const YamlNode* functions = document.find("functions")) lab.functions = parse_functions(*functions);
  if (const YamlNode* classes = document.find("classes")) {
    for (const YamlNode& member : bounded(*classes, classes->members()))
      lab.classes.push_back(parse_class(member));
  }
  if (const YamlNode* tolerance = document.find("tolerance")) lab.tolerance = tolerance->number(0, 1e6);
  if (const YamlNode* texts = document.find("leave_open")) {
    lab.leave_open = texts->texts();
    if (has(lab.leave_open, "")) texts->fail("an empty text would leave every run open");
  }
  if (spec.languages.empty()) spec.languages = usual_languages(document, lab);
  for (const LanguageSpec& language : spec.languages) {
    if (!language.functions.empty())
      document.require("languages")
          .fail("in a lab with a 'solution', 'functions' is a key of the spec itself");
  }
  for (const console::Function& function : lab.functions) spec.called.push_back(function.name);
  for (const console::Class& one : lab.classes) spec.called.push_back(one.constructor.name);
  // Catching an index error is often the way to check input.
  spec.caught_index_errors_cost = false;
  spec.deductions = {{Flaw::crash_after_ending, k_cost_of_a_bad_ending},
                     {Flaw::undefined_behaviour, k_cost_of_a_bad_ending}};
  spec.console = std::make_shared<const ConsoleSpec>(std::move(lab));
}

void load_named_files(Spec& spec, const LabFiles& files) {
  if (const YamlNode* provided = spec.document.find("provided")) load_provided(*provided, spec, files);
  if (!spec.console) return;
  ConsoleSpec lab = *spec.console;
  lab.solution = contents_at(reference_in(spec.document), files);
  if (files.has_spec(lab.solution_path)) {
    lab.solution_file = lab.solution_path.filename().string();
    if (!lab.is_recorded) lab.solution.merge(files.sources_beside(lab.solution_path));
  }
  spec.console = std::make_shared<const ConsoleSpec>(std::move(lab));
}

std::string group_for_runs(const Spec& spec, std::string_view wanted) {
  if (spec.has_group(wanted)) return std::string(wanted);
  for (const RubricGroup& entry : spec.rubric) {
    if (entry.name != group::k_functions && entry.name != group::k_format) return entry.name;
  }
  return "";
}

}  // namespace fourcheck
