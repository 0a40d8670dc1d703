#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "learn/learn.hpp"
#include "os/terminal.hpp"
#include "package/starter_lab.hpp"
#include "report/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_name = 64;
constexpr std::size_t k_most_files_beside = 500;
constexpr std::size_t k_largest_file_beside = 64 * k_kilobyte;

struct NewArguments {
  std::string name;
  std::string from;
  std::string solution;
  std::string out;
};

void check_new_name(const std::string& name) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.';
  };
  if (name.empty() || name.size() > k_longest_name || name[0] == '.' ||
      !std::ranges::all_of(name, is_plain)) {
    throw InputError(fmt::format(
        "{} cannot name a lab; use up to {} letters, digits, '-' and '_', and --out for the folder",
        quote(name), k_longest_name));
  }
  if (has(built_in_lab_names(), lower(name)))
    throw InputError(quote(name) + " is a built-in lab; choose another name");
}

void require_free(const fs::path& path) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(path, error)))
    throw InputError(visible_line(path.string(), 500) +
                     " already exists; choose another name, or a folder with --out");
}

/// Writes all of them or none.
void write_new_files(const fs::path& folder, const Files& files) {
  for (const auto& [path, text] : files) require_free(folder / path);
  for (const auto& [path, text] : files) write_output(folder / path, text);
}

/// The small files in the solution's folder and in the folders there, which it may be meant to open.
Files files_beside(const fs::path& solution) {
  std::error_code error;
  const fs::path folder = fs::is_directory(solution, error) ? solution : fs::absolute(solution).parent_path();
  Files files;
  std::size_t seen = 0;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
       entry != fs::recursive_directory_iterator() && ++seen <= k_most_files_beside; entry.increment(error)) {
    const fs::path& path = entry->path();
    const bool is_wanted = !is_clutter(path.filename().string()) && !entry->is_symlink(error);
    if (entry.depth() > 0 || !is_wanted) entry.disable_recursion_pending();
    if (!is_wanted || !entry->is_regular_file(error) || entry->file_size(error) > k_largest_file_beside)
      continue;
    try {
      files[path.lexically_relative(folder).string()] = read_file(path, k_largest_file_beside);
    } catch (const InputError&) {
      continue;  // The solution could not read it either.
    }
  }
  return files;
}

/// Grades the solution by its new spec, and marks there where they disagree.
int check_learnt_game(const Platform& platform, const fs::path& path, std::string text,
                      const Submission& solution) {
  const Spec spec = load_lab(path.string());
  const Report report = Grader(platform, spec, GradingArguments().options(spec)).grade(solution);
  if (report.verdict == Verdict::grader_error) throw GraderError(report.error);
  fmt::print("\n{}", report_for_terminal(report, spec.lab.rules, palette_for(stdout)));
  if (report.verdict == Verdict::pass) return k_exit_done;
  for (const Finding& finding : report.findings) {
    if (finding.severity == Severity::error)
      text += "\n" + learn::Draft().mark("The solution and this spec disagree. " + finding.message);
  }
  write_output(path, text);
  fmt::print("\nThe spec and the solution disagree. Change one of them before students see the lab.\n");
  return k_exit_fell_short;
}

int learn_new_lab(const NewArguments& arguments, const fs::path& folder) {
  const fs::path spec = folder / "spec.yaml";
  require_free(spec);
  Submission solution = read_submission(arguments.solution, Neighbours::offer);
  const LinuxPlatform platform = GradingArguments().platform();
  learn::Draft draft;
  try {
    draft = learn::learn_lab(platform, solution, files_beside(arguments.solution));
  } catch (const InputError& error) {
    throw InputError(visible_line(arguments.solution, 500) + ": " + error.what());
  }
  Files files = learnt_lab(arguments.name, draft.yaml, draft.is_the_game);
  files.merge(draft.files);
  write_new_files(folder, files);
  const std::string shown = visible_line(spec.string(), 500);
  fmt::print("Wrote {}, {}.\n", shown, draft.summary);
  if (!draft.doubts.empty()) fmt::print("\nMarked there with TODO:\n");
  for (const std::string& doubt : draft.doubts) fmt::print("  - {}\n", doubt);
  if (!draft.is_the_game) {
    fmt::print("\nCompare it with your handout, then:\n  fourcheck labs verify {}\n", shown);
    return k_exit_done;
  }
  std::fflush(stdout);
  solution.chosen_file = draft.program;
  return check_learnt_game(platform, spec, files["spec.yaml"], solution);
}

int new_lab(const NewArguments& arguments) {
  check_new_name(arguments.name);
  const fs::path folder = arguments.out.empty() ? arguments.name : arguments.out;
  if (!arguments.solution.empty() && !arguments.from.empty())
    throw InputError("--from and --solution are two ways to start a lab; give one of them");
  if (!arguments.solution.empty()) return learn_new_lab(arguments, folder);
  const std::string from = arguments.from.empty() ? built_in_lab_names().front() : arguments.from;
  write_new_files(folder, starter_lab(arguments.name, from, folder));
  const std::string spec = visible_line((folder / "spec.yaml").string(), 500);
  fmt::print("Wrote {0} and {1}. Edit them, then:\n  fourcheck labs verify {0} --solution YOUR_PROGRAM\n",
             spec, visible_line((folder / "cases.yaml").string(), 500));
  return k_exit_done;
}

}  // namespace

void add_new_command(Command& labs) {
  auto wanted = std::make_shared<NewArguments>();
  Command create = labs.subcommand("new", "Start a lab of your own, with a commented spec and cases");
  create.text("name", "NAME", wanted->name, "The new lab's name", Command::Need::required);
  create.text("--solution", "PATH", wanted->solution,
              "Learn the spec by playing this program, a file or a folder");
  create.text("--from", "NAME|FILE", wanted->from,
              "Or start from this lab (default " + built_in_lab_names().front() + ")");
  create.text("--out,-o", "DIR", wanted->out, "The folder to write (default: the lab's name)");
  create.footer(
      "Examples:\n  fourcheck labs new lab5 --solution my_game.py\n  fourcheck labs new lab5 --from "
      "find-four");
  create.on_run([wanted] { return new_lab(*wanted); });
}

}  // namespace fourcheck
