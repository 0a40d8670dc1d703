#include "cli/settings.hpp"

#include "disk/labs.hpp"

namespace fourcheck {

void apply_settings(const fs::path& path, GradingArguments& arguments) {
  std::error_code error;
  const fs::path folder = fs::is_directory(path, error) ? path : path.parent_path();
  fs::path file = folder / "fourcheck.yaml";
  if (!fs::exists(file, error)) file.replace_extension(".yml");
  if (!fs::exists(file, error)) return;

  const YamlNode settings = load_yaml(file);
  if (settings.is_null()) return;
  settings.allow_keys(
      {"lab", "cases", "strict", "quick", "cold", "exhaustive", "repair", "games", "seed", "jobs"});
  if (const YamlNode* lab = settings.find("lab"); lab != nullptr && arguments.lab.empty()) {
    const bool is_file = fs::is_regular_file(folder / lab->text(), error);
    arguments.lab = is_file ? (folder / lab->text()).string()
                            : built_in_lab_names().at(lab->choice(built_in_lab_names()));
  }
  if (const YamlNode* cases = settings.find("cases"); cases != nullptr && arguments.cases.empty()) {
    arguments.cases = folder / cases->text();
    if (!fs::exists(arguments.cases, error)) cases->fail("there is no such file or folder");
  }
  const auto flag = [&](const char* name, bool& target) {
    if (const YamlNode* node = settings.find(name)) target = node->boolean() || target;
  };
  flag("strict", arguments.strict);
  flag("quick", arguments.quick);
  flag("cold", arguments.cold);
  flag("exhaustive", arguments.exhaustive);
  flag("repair", arguments.repair);
  const auto number = [&](const char* name, std::optional<long long>& target, long long low, long long high) {
    if (const YamlNode* node = settings.find(name)) target = target.value_or(node->integer(low, high));
  };
  number("games", arguments.games, 0, k_most_extra_games);
  number("seed", arguments.seed, 0, k_largest_seed);
  number("jobs", arguments.jobs, 1, k_most_jobs);
}

}  // namespace fourcheck
