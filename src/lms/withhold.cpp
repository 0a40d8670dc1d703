#include "lms/withhold.hpp"

#include "intake/solution_source.hpp"
#include "lab/console/console_spec.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

void withhold_solution(const Spec& spec, const fs::path& path, Submission& submission) {
  if (!spec.console) return;
  const ConsoleSpec& lab = *spec.console;
  const fs::path home = lab.solution_file.empty() ? lab.solution_path : lab.solution_path.parent_path();
  const Files secret = defining_files(spec);
  std::error_code error;
  // By place and not by content: a student may well have written the same.
  const auto is_secret = [&](const fs::path& file) {
    return std::ranges::any_of(
        secret, [&](const auto& own) { return fs::equivalent(file, home / own.first, error); });
  };
  if (fs::equivalent(path, lab.solution_path, error) || (lab.solution_file.empty() && is_secret(path))) return;
  const fs::path folder = fs::is_directory(path, error) ? path : path.parent_path();
  std::erase_if(submission.files, [&](const auto& file) {
    if (file.first == submission.named_file || !is_secret(folder / file.first)) return false;
    if (submission.named_file.empty())
      submission.passed_over.push_back(visible_line(file.first) + " (part of the lab itself)");
    return true;
  });
}

}  // namespace fourcheck
