#include "lab/spec.hpp"

#include <fmt/format.h>

#include "lab/console/console_spec.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_spec_format = 1;
constexpr double k_default_cost_of_a_caught_error = 10;
constexpr double k_default_cost_of_a_dialect = 10;

std::vector<RubricGroup> parse_rubric(const YamlNode& node) {
  std::vector<RubricGroup> rubric;
  double total = 0;
  for (const YamlNode& member : node.members()) {
    if (member.is_null()) continue;
    rubric.push_back({join(split_words(canonical_key(member.key), "_"), "-"), member.number(0, 1e6)});
    total += rubric.back().points;
  }
  if (total <= 0) node.fail("the rubric gives no points");
  return rubric;
}

std::vector<HandItem> parse_hand_graded(const YamlNode& node) {
  std::vector<HandItem> items;
  double total = 0;
  for (const YamlNode& member : node.members()) {
    if (member.is_null()) continue;
    const std::string name = join(split_words(canonical_key(member.key), "_"), "-");
    if (name.empty() || visible_line(name, 100) != name) member.fail("an item needs a short, plain name");
    items.push_back({name, member.number(0.01, 100)});
    total += items.back().points;
  }
  if (total > 100)
    node.fail(fmt::format("these items add up to {:g} points, and the whole grade has only 100", total));
  return items;
}

Deductions parse_deductions(const YamlNode& node) {
  node.allow_keys(flaw_names());
  Deductions deductions;
  for (const std::string& name : flaw_names()) {
    if (const YamlNode* points = node.find(name))
      deductions[flaw_named(name).value()] = points->number(0, 100);
  }
  return deductions;
}

void parse_grading(const YamlNode& node, Spec& spec) {
  node.allow_keys({"strict", "hints", "show_repair", "generated_games", "caught_index_errors",
                   "insert_into_full_column"});
  node.read("strict", spec.strict);
  node.read("hints", spec.hints);
  node.read("show_repair", spec.show_repair);
  node.read("generated_games", spec.generated_games);
  node.read("insert_into_full_column", spec.insert_into_full_column);
  if (const YamlNode* caught = node.find("caught_index_errors")) {
    spec.caught_index_errors_cost = caught->choice({"error", "warning"}) == 0;
  }
}

void parse_limits(const YamlNode& node, LimitSpec& limits) {
  node.allow_keys({"cpu_seconds", "wall_seconds", "memory_mb", "output_kb", "total_seconds"});
  node.read("cpu_seconds", limits.cpu_seconds, 0.1, 600);
  node.read("wall_seconds", limits.wall_seconds, 0.1, 600);
  node.read("memory_mb", limits.memory_mb, 32, 16384);
  node.read("output_kb", limits.output_kb, 1, 65536);
  node.read("total_seconds", limits.total_seconds, 1, 86400);
}

void parse_late(const YamlNode& node, LateSpec& late) {
  node.allow_keys({"due", "per_day", "flat", "most", "grace_minutes"});
  node.read("due", late.due);
  node.read("per_day", late.per_day, 0, 100);
  if (const YamlNode* flat = node.find("flat")) late.flat = flat->number(0, 100);
  node.read("most", late.most, 0, 100);
  node.read("grace_minutes", late.grace_minutes, 0, 100'000);
}

}  // namespace

const LanguageSpec* Spec::language(std::string_view id) const {
  for (const LanguageSpec& candidate : languages) {
    if (candidate.language == id) return &candidate;
  }
  return nullptr;
}

bool Spec::has_group(std::string_view group_name) const {
  return std::ranges::any_of(rubric, [&](const RubricGroup& g) { return g.name == group_name; });
}

Spec parse_spec(const YamlNode& document) {
  const bool is_console = is_console_lab(document);
  Strings keys = is_console ? console_keys() : Strings{"rules", "dialogue", "solution"};
  keys.insert(keys.end(), {"format", "name", "title", "extends", "cases", "provided", "languages", "rubric",
                           "deductions", "hand_graded", "grading", "limits", "late"});
  document.allow_keys(keys);
  if (const YamlNode* format = document.find("format"); format && format->integer(1, 1000) > k_spec_format) {
    format->fail("this spec was written for a newer fourcheck; please upgrade");
  }
  Spec spec;
  const YamlNode& name = document.require("name");
  spec.name = trim(name.text());
  if (spec.name.empty() || visible_line(spec.name, 100) != spec.name)
    name.fail("a lab needs a short, plain name");
  spec.title = spec.name;
  document.read("title", spec.title);
  if (!is_console) spec.lab = parse_game(document);
  if (!is_console || document.find("languages"))
    spec.languages = parse_languages(document.require("languages"), !spec.lab.rules.fixed_size);
  if (!is_console || document.find("rubric")) spec.rubric = parse_rubric(document.require("rubric"));
  if (is_console) parse_console(document, spec);
  for (const LanguageSpec& language : spec.languages) {
    for (const FunctionContract& contract : language.functions) {
      if (contract.owner && contract.role == Role::initialize) spec.called.push_back(contract.name);
    }
  }
  if (const YamlNode* grading = document.find("grading")) parse_grading(*grading, spec);
  if (const YamlNode* deductions = document.find("deductions"))
    spec.deductions = parse_deductions(*deductions);
  const auto is_deductions = [](const YamlNode& member) { return canonical_key(member.key) == "deductions"; };
  // In a spec that knows no deductions, `caught_index_errors: error` still means that one costs points.
  // One that is not caught must then not cost less.
  if (spec.caught_index_errors_cost && std::ranges::none_of(document.members(), is_deductions))
    spec.deductions[Flaw::harmless_out_of_bounds] = k_default_cost_of_a_caught_error;
  // Without a price, such a program would get full marks for games that are not the lab's.
  if (!is_console) spec.deductions.try_emplace(Flaw::dialect, k_default_cost_of_a_dialect);
  if (const YamlNode* items = document.find("hand_graded")) spec.hand_graded = parse_hand_graded(*items);
  if (const YamlNode* limits = document.find("limits")) parse_limits(*limits, spec.limits);
  if (const YamlNode* late = document.find("late")) parse_late(*late, spec.late);
  spec.document = document;
  spec.lineage = {spec.name};
  return spec;
}

}  // namespace fourcheck
