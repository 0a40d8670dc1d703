#include "web/site_lab.hpp"

#include "lab/catalog.hpp"
#include "util/embedded.hpp"

namespace fourcheck::web {
namespace {

constexpr const char* k_lab_folder = "lab/";
constexpr std::array k_needed_resources = {"specs/", "cases/", "src/report/web/", "src/viewer/web/",
                                           "src/run/python/fourcheck_host/"};

Json node_to_json(const YamlNode& node) {
  Json children = Json::array();
  for (const YamlNode& child : node.children) children.push_back(node_to_json(child));
  return Json::array({node.kind, node.key, node.value, children, node.line, node.is_quoted});
}

YamlNode node_from_json(const Json& fields, const std::shared_ptr<const std::string>& file) {
  YamlNode node{fields.at(0), fields.at(1), fields.at(2), {}, file, fields.at(4), fields.at(5)};
  for (const Json& child : fields.at(3)) node.children.push_back(node_from_json(child, file));
  return node;
}

/// The files that a lab provides are the program's to read, whatever their names.
std::string as_stored(std::string_view path, std::string_view bytes) {
  const bool is_parsed = path.ends_with(".yaml") && !path.starts_with("provided/");
  return is_parsed ? tree_to_json(parse_yaml(bytes, std::string(path))) : std::string(bytes);
}

class StoredFiles : public LabFiles {
 public:
  explicit StoredFiles(const Files& files) : files_(files) {}

  bool has_spec(const fs::path& path) const override { return files_.contains(path); }
  std::optional<YamlNode> spec(const fs::path& path) const override {
    return has_spec(path) ? std::optional(tree_from_json(files_.at(path), path)) : std::nullopt;
  }
  std::optional<std::vector<YamlNode>> cases(const fs::path& path) const override {
    std::vector<YamlNode> found;
    for (const auto& [name, text] : contents(path).value_or(Files{}))
      found.push_back(tree_from_json(text, name));
    return found;
  }
  std::optional<Files> contents(const fs::path& path) const override {
    if (has_spec(path)) return Files{{path.filename(), files_.at(path)}};
    const std::string folder = path.string() + "/";
    Files inside;
    for (const auto& [name, bytes] : files_) {
      if (name.starts_with(folder)) inside[name.substr(folder.size())] = bytes;
    }
    return inside;
  }

 private:
  const Files& files_;
};

}  // namespace

Message site_lab(const Files& copy, const std::string& spec_file, const GradingOptions& options) {
  Message lab{{{"spec", k_lab_folder + spec_file}, {"seed", options.seed}, {"strict", options.strict}}};
  for (const auto& [path, bytes] : copy) lab.files[k_lab_folder + path] = as_stored(path, bytes);
  for (const EmbeddedFile& file : all_embedded_files()) {
    const auto holds_it = [&](const char* folder) { return file.path.starts_with(folder); };
    if (std::ranges::any_of(k_needed_resources, holds_it))
      lab.files[std::string(file.path)] = as_stored(file.path, file.bytes);
  }
  return lab;
}

LoadedLab load_site_lab(const Message& lab) {
  const StoredFiles files(lab.files);
  Spec spec = resolve_lab(lab.head.at("spec"), files);
  GradingOptions options{
      .cases = resolve_cases(spec, files), .strict = lab.head.at("strict"), .seed = lab.head.at("seed")};
  return {std::move(spec), std::move(options)};
}

std::string tree_to_json(const YamlNode& node) {
  return json_text(node_to_json(node));
}

YamlNode tree_from_json(std::string_view text, const std::string& file) {
  return node_from_json(Json::parse(text), std::make_shared<const std::string>(file));
}

}  // namespace fourcheck::web
