#include "package/lab_copy.hpp"

#include <fmt/format.h>

#include "disk/labs.hpp"
#include "util/embedded.hpp"

namespace fourcheck {
namespace {

void remove_key(YamlNode& node, std::string_view key) {
  if (node.is_map())
    std::erase_if(node.children, [&](const YamlNode& member) { return canonical_key(member.key) == key; });
}

void copy_cases(const fs::path& from, const std::string& folder, Files& files) {
  int number = 0;
  for (YamlNode& file : load_case_files(from)) {
    // It may name a lab that the spec extends, which the copy no longer does.
    remove_key(file, "lab");
    files[fmt::format("{}/{:05}.yaml", folder, ++number)] = to_yaml(file);
  }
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

Files copy_lab(const Spec& spec, const std::string& chosen_cases) {
  Files files;
  Strings entries;
  if (chosen_cases.empty()) {
    for (const CaseSource& source : case_sources(spec)) {
      // Built-in cases stay by name: only then are those that the rules forbid left out.
      const bool is_built_in = !source.built_in.empty();
      const std::string entry = is_built_in ? source.built_in : fmt::format("cases-{}", entries.size() + 1);
      const std::size_t before = files.size();
      if (!is_built_in) copy_cases(source.path, entry, files);
      if (is_built_in || files.size() > before) entries.push_back(entry);
    }
  } else {
    copy_cases(chosen_cases, k_copied_chosen_cases, files);
  }
  YamlNode document = spec.document;
  remove_key(document, "cases");
  files[k_copied_spec] = to_yaml(document) + "cases: [" + join(entries, ", ") + "]\n";
  return files;
}

}  // namespace fourcheck
