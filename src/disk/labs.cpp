#include "disk/labs.hpp"

#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct FilesOnDisk : LabFiles {
  bool has_spec(const fs::path& path) const override {
    std::error_code error;
    return fs::exists(path, error) && !fs::is_directory(path, error);
  }
  std::optional<YamlNode> spec(const fs::path& path) const override {
    return has_spec(path) ? std::optional(load_yaml(path)) : std::nullopt;
  }
  std::optional<std::vector<YamlNode>> cases(const fs::path& path) const override {
    std::error_code error;
    return fs::exists(path, error) ? std::optional(load_case_files(path)) : std::nullopt;
  }
};

}  // namespace

YamlNode load_yaml(const fs::path& path) {
  return parse_yaml(read_text_file(path, k_yaml_size_limit), path.string());
}

Spec load_lab(const std::string& name_or_path, const fs::path& folder) {
  return resolve_lab(name_or_path, FilesOnDisk(), folder);
}

std::vector<Case> load_lab_cases(const Spec& spec) {
  return resolve_cases(spec, FilesOnDisk());
}

std::vector<YamlNode> load_case_files(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {load_yaml(path)};
  std::set<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    const std::string name = lower(entry.path().filename().string());
    const bool is_yaml = name.ends_with(".yaml") || name.ends_with(".yml");
    if (is_yaml && !name.starts_with('.') && name != "fourcheck.yaml") paths.insert(entry.path());
  }
  std::vector<YamlNode> files;
  std::size_t count = 0;
  for (const fs::path& file : paths) {
    files.push_back(load_yaml(file));
    check_case_count(count += case_nodes(files.back()).size(), files.back());
  }
  return files;
}

std::vector<Case> load_cases(const fs::path& path, const Spec& spec) {
  CaseReader reader(spec);
  for (const YamlNode& file : load_case_files(path)) reader.add(file, FilesOnDisk());
  std::vector<Case> cases = reader.finish();
  if (cases.empty()) throw InputError(visible_line(path.string(), 500) + ": there are no cases here");
  return cases;
}

}  // namespace fourcheck
