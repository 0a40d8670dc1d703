#include "lab/catalog.hpp"

#include "lab/console/console_spec.hpp"
#include "util/embedded.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_lineage = 16;
constexpr std::string_view k_built_in = "built-in ";

bool is_built_in(const YamlNode& node) {
  return node.file->starts_with(k_built_in);
}

fs::path folder_of(const YamlNode& node) {
  return is_built_in(node) ? fs::path() : fs::path(*node.file).parent_path();
}

YamlNode parse_embedded(const std::string& path) {
  return parse_yaml(embedded_file(path), std::string(k_built_in) + path);
}

/// `named_by` is the `extends` line that asks for this lab, if one does.
YamlNode load_document(const std::string& name, const fs::path& folder, const LabFiles& files,
                       const YamlNode* named_by) {
  if (has(built_in_lab_names(), lower(name))) return parse_embedded("specs/" + lower(name) + ".yaml");
  const fs::path path = folder / name;
  if (std::optional<YamlNode> document = files.spec(path)) return std::move(*document);

  const bool looks_like_path = contains(name, "/") || path.has_extension();
  const std::string cause = looks_like_path ? "there is no spec file " + visible_line(path.string(), 500)
                                            : unknown_name("lab", name, built_in_lab_names());
  if (named_by != nullptr) named_by->fail(cause);
  throw InputError(cause);
}

YamlNode resolve_extends(const YamlNode& document, const LabFiles& files, Strings& lineage) {
  if (document.is_null()) document.fail("the spec is empty");
  const YamlNode* name = document.find("name");
  lineage.push_back(name != nullptr ? std::string(trim(name->text()))
                                    : fs::path(*document.file).stem().string());

  YamlNode inherited{.kind = YamlNode::Kind::map};
  if (const YamlNode* extends = document.find("extends")) {
    if (lineage.size() >= k_longest_lineage)
      extends->fail("'extends' goes round in a circle, or over 16 levels deep");
    inherited =
        resolve_extends(load_document(extends->text(), folder_of(*extends), files, extends), files, lineage);
  }
  std::erase_if(inherited.children, [](const YamlNode& member) {
    return has(Strings{"name", "title"}, canonical_key(member.key));
  });
  YamlNode merged = merge_yaml(std::move(inherited), document);
  std::erase_if(merged.children,
                [](const YamlNode& member) { return canonical_key(member.key) == "extends"; });
  return merged;
}

std::vector<YamlNode> case_files(const YamlNode& entry, const LabFiles& files) {
  const std::string built_in = "cases/" + entry.text() + ".yaml";
  if (std::ranges::count(all_embedded_files(), built_in, &EmbeddedFile::path) > 0)
    return {parse_embedded(built_in)};
  const fs::path path = folder_of(entry) / entry.text();
  if (auto found = files.cases(path)) return std::move(*found);
  entry.fail("there is no case file " + visible_line(path.string(), 500));
}

}  // namespace

Strings built_in_lab_names() {
  Strings names;
  for (const EmbeddedFile& file : embedded_files_under("specs/")) {
    const std::string name = fs::path(file.path).stem().string();
    if (name != "languages") names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

std::vector<Spec> built_in_labs() {
  std::vector<Spec> labs;
  for (const std::string& name : built_in_lab_names()) labs.push_back(resolve_lab(name));
  return labs;
}

std::string_view built_in_lab_text(const std::string& name) {
  return embedded_file("specs/" + name + ".yaml");
}

Spec resolve_lab(const std::string& name_or_path, const LabFiles& files, const fs::path& folder) {
  Strings lineage;
  YamlNode document = resolve_extends(load_document(name_or_path, folder, files, nullptr), files, lineage);
  if (document.find("name") == nullptr) {
    document.children.insert(document.children.begin(),
                             {YamlNode::Kind::scalar, "name", lineage.front(), {}, document.file});
  }
  Spec spec = parse_spec(document);
  spec.lineage = lineage;
  load_named_files(spec, files);
  return spec;
}

std::vector<Case> resolve_cases(const Spec& spec, const LabFiles& files) {
  const YamlNode* key = spec.document.find("cases");
  if (key == nullptr) return {};
  CaseReader reader(spec);
  for (const YamlNode& entry : key->is_list() ? key->items() : std::vector<YamlNode>{*key}) {
    for (const YamlNode& file : case_files(entry, files)) {
      const bool borrowed = *entry.file != *spec.document.file || (is_built_in(file) && !is_built_in(entry));
      if (borrowed && is_built_in(file)) {
        reader.add_those_that_fit(file);
      } else {
        reader.add(file, files);
      }
    }
  }
  return reader.finish();
}

}  // namespace fourcheck
