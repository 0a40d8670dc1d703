#include "lab/cases.hpp"

#include <fmt/format.h>

#include "lab/console/script.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_mistakes_listed = 20;

/// A file written for a lab also suits that lab's other wordings.
void check_lab(const YamlNode& file, const Spec& spec, const LabFiles& files) {
  const YamlNode* lab = file.is_map() ? file.find("lab") : nullptr;
  if (lab == nullptr) return;
  const std::string name = lower(trim(lab->text()));
  for (const std::string& ancestor : spec.lineage) {
    if (name == lower(ancestor) || name.starts_with(lower(ancestor) + "-")) return;
  }
  if (files.has_spec(fs::path(*file.file).parent_path() / lab->text())) return;
  if (nearest(name, spec.lineage)) lab->fail(unknown_name("lab", name, spec.lineage));
  lab->fail(
      fmt::format("these cases are for the lab {}, but the lab in use is '{}'", quote(name), spec.name));
}

}  // namespace

void check_case_count(std::size_t count, const YamlNode& where) {
  if (count > k_case_count_limit)
    where.fail("there are more than the limit of " + count_of(k_case_count_limit, "case"));
}

std::vector<const YamlNode*> case_nodes(const YamlNode& file) {
  const YamlNode* list = &file;
  if (!file.is_list() && !file.is_null()) {
    const bool has_list = std::ranges::any_of(
        file.members(), [](const YamlNode& member) { return canonical_key(member.key) == "cases"; });
    if (!has_list) return {&file};
    file.allow_keys({"format", "lab", "cases"});
    list = file.find("cases");
    if (list == nullptr) return {};
    if (const YamlNode* format = file.find("format"); format && format->integer(1, 1000) > 1) {
      format->fail("these cases were written for a newer fourcheck; please upgrade");
    }
  }
  check_case_count(list->items().size(), *list);
  std::vector<const YamlNode*> nodes;
  for (const YamlNode& item : list->items()) nodes.push_back(&item);
  return nodes;
}

void CaseReader::keep(Case parsed, const YamlNode& node) {
  if (parsed.name.empty()) {
    // Numbered and not described, since a hidden case's game must not show in its name.
    for (std::size_t number = cases_.size() + 1; parsed.name.empty() || names_.contains(parsed.name);
         ++number) {
      parsed.name = fmt::format("case {}", number);
    }
  }
  if (!names_.insert(parsed.name).second) node.fail("two cases are named " + quote(parsed.name));
  cases_.push_back(std::move(parsed));
}

void CaseReader::add(const YamlNode& file, const LabFiles& files) {
  const std::vector<const YamlNode*> nodes = case_nodes(file);
  check_lab(file, spec_, files);
  check_case_count(cases_.size() + nodes.size(), file);
  for (const YamlNode* node : nodes) {
    if (mistakes_.size() >= k_most_mistakes_listed) return;
    try {
      keep(spec_.console ? console::parse_console_case(*node, spec_) : parse_case(*node, spec_), *node);
    } catch (const InputError& mistake) {
      mistakes_.emplace_back(mistake.what());
    }
  }
}

void CaseReader::add_those_that_fit(const YamlNode& file) {
  for (const YamlNode* node : case_nodes(file)) {
    try {
      keep(parse_case(*node, spec_), *node);
    } catch (const InputError&) {
      continue;
    }
  }
}

std::vector<Case> CaseReader::finish() {
  if (!mistakes_.empty()) throw InputError(join(mistakes_, "\n"));
  return std::move(cases_);
}

}  // namespace fourcheck
