#include "package/lab_copy.hpp"

#include <fmt/format.h>

#include "disk/labs.hpp"
#include "grading/console/console_exercise.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_copied_key = "answer-key.json";

enum class HiddenCases { keep, leave_out };

void remove_key(YamlNode& node, std::string_view key) {
  if (node.is_map())
    std::erase_if(node.children, [&](const YamlNode& member) { return canonical_key(member.key) == key; });
}

/// A case file as a bare list of the cases that are not hidden.
YamlNode open_cases_in(const YamlNode& file) {
  YamlNode list{.kind = YamlNode::Kind::list};
  for (const YamlNode* node : case_nodes(file)) {
    bool is_hidden = false;
    node->read("hidden", is_hidden);
    if (is_hidden) continue;
    YamlNode& open = list.children.emplace_back(*node);
    // The parser passes over these in a case, so they could hold anything.
    for (const char* key : {"lab", "cases"}) remove_key(open, key);
  }
  return list;
}

void refuse_provided_hidden_cases(const Spec& spec) {
  for (const CaseSource& source : case_sources(spec)) {
    for (const YamlNode& file :
         source.path.empty() ? std::vector<YamlNode>{} : load_case_files(source.path)) {
      const std::string bytes = read_file(*file.file, k_yaml_size_limit);
      const auto is_it = [&](const auto& provided) { return provided.second == bytes; };
      if (std::ranges::any_of(spec.provided, is_it) &&
          open_cases_in(file).children.size() < case_nodes(file).size())
        file.fail(
            "this has hidden cases, and is also among the files that the lab provides; move it away from "
            "those");
    }
  }
}

void copy_cases(const fs::path& from, const std::string& folder, HiddenCases hidden, Files& files) {
  int number = 0;
  for (YamlNode& file : load_case_files(from)) {
    // It may name a lab that the spec extends, which the copy no longer does.
    remove_key(file, "lab");
    if (hidden == HiddenCases::leave_out) {
      file = open_cases_in(file);
      if (file.children.empty()) continue;
    }
    files[fmt::format("{}/{:05}.yaml", folder, ++number)] = to_yaml(file);
  }
}

/// Without names, since a case that has none is numbered by its place.
std::vector<Case> games_of(std::vector<Case> cases, HiddenCases hidden) {
  if (hidden == HiddenCases::leave_out) std::erase_if(cases, [](const Case& entry) { return entry.hidden; });
  for (Case& entry : cases) entry.name.clear();
  return cases;
}

/// Adds the provided files too. `ending` has the keys that name the copy's other files.
void add_spec(const Spec& spec, YamlNode document, const std::string& ending, Files& files) {
  for (const char* key : {"cases", "provided", "solution", "answer_key"}) remove_key(document, key);
  std::set<std::string> entries;
  for (const auto& [path, bytes] : spec.provided) {
    files["provided/" + path] = bytes;
    entries.insert(yaml_string("provided/" + path.substr(0, path.find('/'))));
  }
  files[k_copied_spec] = to_yaml(document) + ending;
  if (!entries.empty())
    files[k_copied_spec] += "provided: [" + join({entries.begin(), entries.end()}, ", ") + "]\n";
}

/// A lab that only fails as a copy would be found by students.
void confirm_copy(const Files& copy, const Exercise& original, HiddenCases hidden) {
  const TemporaryFolder folder;
  for (const auto& [path, bytes] : copy) write_file(folder.path() / path, bytes);
  const Spec spec = load_lab(k_copied_spec, folder.path());
  const GradingOptions& options = original.options;
  if (spec.console) make_exercise(original.platform, spec, {});
  const auto copied_cases = [&] {
    return options.cases_are_chosen ? load_cases(folder.path() / k_copied_chosen_cases, spec)
                                    : load_lab_cases(spec);
  };
  const bool has_its_cases =
      spec.console || games_of(options.cases, hidden) == games_of(copied_cases(), HiddenCases::keep);
  if (!has_its_cases || spec.provided != original.spec.provided)
    throw GraderError("the packaged lab differs from the original; please report this");
}

Files copy_console_lab(const Exercise& exercise, HiddenCases hidden) {
  console::AnswerKey key = dynamic_cast<const console::ConsoleExercise&>(exercise).key();
  if (hidden == HiddenCases::leave_out) console::remove_hidden_sets(key);
  Files files = {{k_copied_key, console::key_to_json(key)}};
  YamlNode document = exercise.spec.document;
  // The generated runs stay in the key, since they show what is logic.
  if (exercise.options.cases_are_chosen)
    document =
        merge_yaml(std::move(document), parse_yaml("grading: {generated_games: false}", k_copied_spec));
  add_spec(exercise.spec, std::move(document), fmt::format("answer_key: {}\n", k_copied_key), files);
  confirm_copy(files, exercise, hidden);
  return files;
}

/// `files` has the chosen cases, if there are any.
Files copy_game_lab(const Exercise& exercise, HiddenCases hidden, Files files) {
  const Spec& spec = exercise.spec;
  Strings entries;
  if (!exercise.options.cases_are_chosen) {
    for (const CaseSource& source : case_sources(spec)) {
      // Built-in cases stay by name: only then are those that the rules forbid left out.
      const bool is_built_in = !source.built_in.empty();
      const std::string entry = is_built_in ? source.built_in : fmt::format("cases-{}", entries.size() + 1);
      const std::size_t before = files.size();
      if (!is_built_in) copy_cases(source.path, entry, hidden, files);
      if (is_built_in || files.size() > before) entries.push_back(entry);
    }
  }
  add_spec(spec, spec.document, "cases: [" + join(entries, ", ") + "]\n", files);
  confirm_copy(files, exercise, hidden);
  return files;
}

}  // namespace

std::vector<CaseSource> case_sources(const Spec& spec) {
  const YamlNode* key = spec.document.find("cases");
  if (key == nullptr) return {};
  const std::vector<EmbeddedFile> built_in = embedded_files_under("cases/");
  std::vector<CaseSource> sources;
  for (const YamlNode& entry : key->is_list() ? key->items() : std::vector<YamlNode>{*key}) {
    if (std::ranges::count(built_in, entry.text() + ".yaml", &EmbeddedFile::path) > 0) {
      sources.push_back({.built_in = entry.text()});
    } else {
      sources.push_back({.path = fs::path(*entry.file).parent_path() / entry.text()});
    }
  }
  return sources;
}

Files copy_for_students(const Exercise& exercise) {
  if (!exercise.spec.console)
    throw InputError(
        fmt::format("the lab '{}' has no solution to keep from students; give them its name or its spec",
                    exercise.spec.name));
  return copy_without_hidden_cases(exercise);
}

Files copy_without_hidden_cases(const Exercise& exercise) {
  const Spec& spec = exercise.spec;
  refuse_provided_hidden_cases(spec);
  if (spec.console) return copy_console_lab(exercise, HiddenCases::leave_out);
  std::vector<Case> open = exercise.options.cases;
  std::erase_if(open, [](const Case& entry) { return entry.hidden; });
  const bool are_chosen = exercise.options.cases_are_chosen;
  if (open.empty() && (are_chosen || !spec.generated_games))
    throw InputError(fmt::format("the lab '{}' has nothing to play without its hidden cases", spec.name));
  Files chosen;
  if (are_chosen) chosen[fmt::format("{}/open.yaml", k_copied_chosen_cases)] = cases_to_yaml(open, spec);
  return copy_game_lab(exercise, HiddenCases::leave_out, std::move(chosen));
}

Files copy_lab(const Exercise& exercise, const std::string& chosen_cases) {
  if (exercise.spec.console) return copy_console_lab(exercise, HiddenCases::keep);
  Files chosen;
  if (!chosen_cases.empty()) copy_cases(chosen_cases, k_copied_chosen_cases, HiddenCases::keep, chosen);
  return copy_game_lab(exercise, HiddenCases::keep, std::move(chosen));
}

}  // namespace fourcheck
