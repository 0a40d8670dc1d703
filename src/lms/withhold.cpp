#include "lms/withhold.hpp"

#include "intake/solution_source.hpp"
#include "lab/console/console_spec.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// By place and not by content: a student may well have written the same.
bool is_among(const fs::path& file, const std::vector<fs::path>& paths) {
  std::error_code error;
  return std::ranges::any_of(paths, [&](const fs::path& path) { return fs::equivalent(file, path, error); });
}

bool folder_holds(const fs::path& folder, const fs::path& path) {
  std::error_code error;
  const fs::path inside = fs::relative(path, folder, error);
  return !inside.empty() && *inside.begin() != "..";
}

}  // namespace

std::vector<fs::path> solution_paths(const Spec& spec) {
  if (!spec.console) return {};
  const ConsoleSpec& lab = *spec.console;
  const fs::path home = lab.solution_file.empty() ? lab.solution_path : lab.solution_path.parent_path();
  std::vector<fs::path> paths = {lab.solution_path};
  for (const auto& [name, bytes] : defining_files(spec)) paths.push_back(home / name);
  return paths;
}

bool is_labs_own(const fs::path& entry, const Spec& spec, const std::vector<fs::path>& solution) {
  return !solution.empty() && (is_among(entry, solution) || (folder_holds(entry, solution[0]) &&
                                                             folder_holds(entry, *spec.document.file)));
}

void withhold_solution(const Spec& spec, const fs::path& path, Submission& submission) {
  const std::vector<fs::path> secret = solution_paths(spec);
  if (secret.empty() || folder_holds(secret[0], path)) return;
  std::error_code error;
  const fs::path folder = fs::is_directory(path, error) ? path : path.parent_path();
  std::erase_if(submission.files, [&](const auto& file) {
    if (file.first == submission.named_file || !is_among(folder / file.first, secret)) return false;
    if (submission.named_file.empty())
      submission.passed_over.push_back(visible_line(file.first) + " (part of the lab itself)");
    return true;
  });
}

}  // namespace fourcheck
