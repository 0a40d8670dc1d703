#include "package/starter_lab.hpp"

#include <fmt/format.h>

#include "disk/labs.hpp"
#include "package/lab_copy.hpp"
#include "suite/suite.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

using Values = std::map<std::string, std::string>;

constexpr std::size_t k_games_to_choose_from = 400;

/// Fills in each @name@ in one pass, so that a value is never read for further names.
std::string fill_template(std::string_view text, const Values& values) {
  std::string filled;
  bool is_name = false;
  for (const std::string_view part : split(text, '@')) {
    filled += is_name ? values.at(std::string(part)) : std::string(part);
    is_name = !is_name;
  }
  return filled;
}

std::string path_from(const fs::path& folder, const fs::path& path) {
  return yaml_string(fs::relative(fs::absolute(path), fs::absolute(folder)).string());
}

std::string section(const Spec& spec, const std::string& key) {
  const YamlNode* node = spec.document.find(key);
  return node != nullptr ? to_yaml({.kind = YamlNode::Kind::map, .children = {*node}})
                         : key + ":\n  connect: 4\n";
}

std::string spec_text(const std::string& name, const std::string& from, const Spec& base,
                      const fs::path& folder) {
  Strings cases;
  for (const CaseSource& source : case_sources(base))
    cases.push_back(source.built_in.empty() ? path_from(folder, source.path) : source.built_in);
  cases.emplace_back("cases.yaml");
  const LimitSpec& limits = base.limits;
  Values values = {
      {"NAME", yaml_string(name)},
      {"FROM", has(built_in_lab_names(), lower(from)) ? lower(from) : path_from(folder, from)},
      {"CASES", join(cases, ", ")},
      {"strict", fmt::to_string(base.strict)},
      {"hints", fmt::to_string(base.hints)},
      {"show_repair", fmt::to_string(base.show_repair)},
      {"generated_games", fmt::to_string(base.generated_games)},
      {"caught_index_errors", base.caught_index_errors_cost ? "error" : "warning"},
      {"insert_into_full_column", fmt::to_string(base.insert_into_full_column)},
      {"limits",
       fmt::format(
           "  cpu_seconds: {}\n  wall_seconds: {}\n  memory_mb: {}\n  output_kb: {}\n  total_seconds: {}\n",
           limits.cpu_seconds, limits.wall_seconds, limits.memory_mb, limits.output_kb,
           limits.total_seconds)}};
  for (const char* key : {"rules", "dialogue", "languages", "rubric"}) values[key] = section(base, key);
  std::string& deductions = values["deductions"] = "deductions:\n";
  for (const auto& [flaw, points] : base.deductions)
    deductions += fmt::format("  {}: {}\n", name_of(flaw), points);
  return fill_template(embedded_file("src/package/starter_spec.yaml"), values);
}

/// The shortest of some random games for each player's win.
std::vector<Case> example_cases(const Spec& spec) {
  std::vector<Case> cases;
  for (const reference::Result result : {reference::Result::player_1, reference::Result::player_2}) {
    Case best{.name = fmt::format("{}: a win for {}", spec.name, name_of(result)),
              .hidden = !cases.empty(),
              .result = result};
    for (std::size_t i = 0; i < k_games_to_choose_from; ++i) {
      Strings inputs = random_game(spec.lab, 0, i);
      const bool is_shorter = best.inputs.empty() || inputs.size() < best.inputs.size();
      if (is_shorter && reference::play(spec.lab, inputs).result() == result) best.inputs = std::move(inputs);
    }
    if (!best.inputs.empty()) cases.push_back(std::move(best));
  }
  return cases;
}

std::string cases_text(const std::vector<Case>& cases, const Spec& spec) {
  return std::string(embedded_file("src/package/starter_cases.yaml")) + cases_to_yaml(cases, spec);
}

Files with_schemas(Files files) {
  for (const char* schema : {"schemas/spec.schema.json", "schemas/cases.schema.json"})
    files[schema] = embedded_file(schema);
  return files;
}

}  // namespace

Files starter_lab(const std::string& name, const std::string& from, const fs::path& folder) {
  Spec base = load_lab(from);
  if (base.console)
    throw InputError("--from takes a lab of the game; to start another kind of lab, use --solution");
  base.name = name;
  return with_schemas({{"spec.yaml", spec_text(name, from, base, folder)},
                       {"cases.yaml", cases_text(example_cases(base), base)}});
}

Files learnt_lab(const std::string& name, const std::string& learnt, bool is_the_game) {
  Files files = {{"spec.yaml", fill_template(embedded_file("src/package/learnt_spec.yaml"),
                                             {{"NAME", yaml_string(name)},
                                              {"VERIFY", is_the_game ? " --solution YOUR_PROGRAM" : ""},
                                              {"LEARNT", learnt}})}};
  if (is_the_game) {
    std::string& text = files["spec.yaml"];
    text += embedded_file("src/package/learnt_game.yaml");
    const Spec spec = parse_spec(parse_yaml(text, "spec.yaml"));
    files["cases.yaml"] = cases_text(example_cases(spec), spec);
  }
  return with_schemas(std::move(files));
}

}  // namespace fourcheck
