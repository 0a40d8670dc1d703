#include "disk/labs.hpp"

#include <fmt/format.h>

#include "lab/languages.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_named_files = 2000;
constexpr std::size_t k_most_named_bytes = 32 * k_megabyte;

/// The regular files that a folder's iterator gives, if they are `wanted`. Hidden ones and caches are not.
template <typename Iterator>
Files files_in(const fs::path& folder, const auto& wanted) {
  Files files;
  std::size_t size = 0;
  std::error_code error;
  for (const fs::directory_entry& entry :
       Iterator(folder, fs::directory_options::skip_permission_denied, error)) {
    const fs::path name = entry.path().lexically_relative(folder);
    const auto is_clutter = [](const fs::path& part) {
      return part.string().starts_with('.') || part == "__pycache__";
    };
    if (!entry.is_regular_file(error) || std::any_of(name.begin(), name.end(), is_clutter) || !wanted(name))
      continue;
    size += (files[name.string()] = read_file(entry.path(), k_most_named_bytes)).size();
    if (files.size() > k_most_named_files || size > k_most_named_bytes) {
      throw InputError(fmt::format("{}: this folder is over the limit of {} or {} MB",
                                   visible_line(folder.string(), 500), count_of(k_most_named_files, "file"),
                                   k_most_named_bytes / k_megabyte));
    }
  }
  return files;
}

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
  std::optional<Files> contents(const fs::path& path) const override {
    std::error_code error;
    if (has_spec(path)) return Files{{path.filename().string(), read_file(path, k_most_named_bytes)}};
    if (!fs::is_directory(path, error)) return std::nullopt;
    return files_in<fs::recursive_directory_iterator>(path, [](const fs::path&) { return true; });
  }
  Files sources_beside(const fs::path& path) const override {
    return files_in<fs::directory_iterator>(
        path.has_parent_path() ? path.parent_path() : ".", [](const fs::path& name) {
          return language_of_file(name.string()) != nullptr || name.extension().string().starts_with(".h");
        });
  }
};

}  // namespace

YamlNode load_yaml(const fs::path& path) {
  return parse_yaml(read_text_file(path, k_yaml_size_limit), path.string());
}

Spec load_lab(const std::string& name_or_path, const fs::path& folder) {
  return resolve_lab(name_or_path, FilesOnDisk(), folder);
}

Spec load_game_lab(const std::string& name_or_path) {
  Spec spec = load_lab(name_or_path);
  if (spec.console)
    throw InputError(
        visible_line(name_or_path, 500) +
        ": this is a console lab, and only Connect-Four games can be played, replayed or ranked");
  return spec;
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
