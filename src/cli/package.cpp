#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "os/terminal.hpp"
#include "package/autograder.hpp"
#include "package/bundle.hpp"
#include "package/lab_copy.hpp"
#include "repair/full_report.hpp"
#include "report/gradescope.hpp"
#include "report/terminal.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr long long k_most_gradescope_minutes = 40;

/// What `package gradescope` takes, and hands on to `package autograde` inside the zip.
struct AutograderArguments {
  std::string path;
  GradingArguments grading;
  std::string out;
  std::optional<double> points;
  std::optional<long long> minutes;
  std::string hidden = "visible";

  void declare(Command& command, const std::string& out_help) {
    grading.declare(command, Command::Need::required);
    command.text("--out,-o", "FILE", out, out_help, Command::Need::required);
    command.number("--points", points, 0.01, 100'000, "What full marks are worth (default 100)");
    command.choice("--hidden", {"visible", "after_due_date", "after_published", "hidden"}, hidden,
                   "When students see whether hidden cases passed (default visible)");
    command.integer("--minutes", minutes, 1, k_most_gradescope_minutes,
                    "The autograder's time limit (default 10)");
  }

  Strings flags(const Spec& spec) const {
    // An answer key holds the further runs already.
    const long long games = spec.console ? 0 : grading.games.value_or(0);
    // A container sees all of its host's processors, and may use half of one.
    return split_words(fmt::format("--jobs {} --seed {} --games {} --points {} --hidden {} --minutes {} {}",
                                   grading.jobs.value_or(1), grading.seed.value_or(0), games,
                                   points.value_or(k_max_score), hidden,
                                   minutes.value_or(k_gradescope_minutes), join(grading.switches(), " ")));
  }
};

int package_gradescope(const AutograderArguments& arguments) {
  const Spec spec = load_lab(arguments.grading.lab);
  const LinuxPlatform platform = arguments.grading.platform();
  const std::unique_ptr<Exercise> exercise = make_exercise(platform, spec, arguments.grading.options(spec));
  const std::string zip = gradescope_zip(*exercise, arguments.grading.cases, arguments.flags(spec),
                                         arguments.minutes.value_or(k_gradescope_minutes));
  write_output(arguments.out, zip);
  print_warnings(exercise->warnings);
  print_warnings(gradescope_warnings(spec));
  tell_on(
      arguments.out == "-" ? stderr : stdout,
      "Wrote {} ({} MB), which grades {}.\nIn Gradescope, make a programming assignment with {:g} autograder "
      "points, and upload it under Configure Autograder.\n",
      visible_line(arguments.out, 500), zip.size() / k_megabyte + 1, spec.name,
      arguments.points.value_or(k_max_score));
  return k_exit_done;
}

int package_lab(const GradingArguments& grading, const fs::path& folder) {
  const Spec spec = load_lab(grading.lab);
  std::error_code error;
  // What else lies there would be handed out too.
  if (fs::exists(folder, error) && !fs::is_empty(folder, error))
    throw InputError(visible_line(folder.string(), 500) +
                     ": --out needs a new or empty folder, since all of it goes to students");
  const LinuxPlatform platform = grading.platform();
  const std::unique_ptr<Exercise> exercise = make_exercise(platform, spec, grading.options(spec));
  for (const auto& [path, bytes] : copy_for_students(*exercise)) write_output(folder / path, bytes);
  print_warnings(exercise->warnings);
  fmt::print(
      "Wrote {0}, with no solution and no hidden case. Students run: fourcheck check FILE --lab {0}/{1}\n"
      "It holds the right output for its runs, so grade with another --seed than {2}.\n",
      visible_line(folder.string(), 500), k_copied_spec, grading.seed.value_or(0));
  return k_exit_done;
}

/// Unlike `check`, this reads no fourcheck.yaml: the folder is the student's.
int grade_for_gradescope(const AutograderArguments& arguments) {
  const LinuxPlatform platform = arguments.grading.platform();
  if (platform.sandbox().files == FileGuard::none && !platform.sandbox().leaves_root &&
      !arguments.grading.no_sandbox)
    throw GraderError(
        fmt::format("the program could change its own results; run as root, or {}", k_file_guard_advice));
  Spec spec = load_lab(arguments.grading.lab);
  // Gradescope gives no results at all at its own limit, and its container needs time to start.
  const auto seconds = static_cast<double>(arguments.minutes.value_or(k_gradescope_minutes) * 60);
  spec.limits.total_seconds = std::min(spec.limits.total_seconds, seconds * 0.75);
  const Grader grader(platform, spec, arguments.grading.options(spec));
  const Report report = full_report(grader, read_submission(arguments.path, Neighbours::ignore));

  const reference::Rules& rules = grader.spec().lab.rules;
  write_output(arguments.out, report_to_gradescope(
                                  report, rules, {arguments.points.value_or(k_max_score), arguments.hidden}));
  if (report.verdict == Verdict::grader_error) {
    tell("fourcheck: not graded: {}\n", report.error);
    return k_exit_grader_fault;
  }
  tell_on(arguments.out == "-" ? stderr : stdout, "For staff, with hidden cases. Protections: {}.\n\n{}",
          join(report.protections, ", "), report_for_terminal(report, rules, Palette()));
  return k_exit_done;
}

int autograde(const AutograderArguments& arguments) {
  try {
    return grade_for_gradescope(arguments);
  } catch (const std::exception&) {
    // The cause may quote a hidden case, so it goes only to the log.
    write_output(arguments.out,
                 gradescope_not_graded("The autograder failed, through no fault of your program."));
    throw;
  }
}

}  // namespace

void add_package_command(Command& root) {
  Command package =
      root.subcommand("package", "Make a Gradescope autograder, a lab for students, or a portable fourcheck");
  package.on_run(
      []() -> int { throw InputError("say what to package: gradescope, lab or bundle (see --help)"); });

  auto arguments = std::make_shared<AutograderArguments>();
  Command gradescope =
      package.subcommand("gradescope", "Write an autograder zip with the lab, its cases and fourcheck");
  arguments->declare(gradescope, "The zip to write");
  gradescope.footer(
      "The autograder uses one processor unless --jobs says otherwise.\n"
      "Example: fourcheck package gradescope --lab connect-four -o autograder.zip");
  gradescope.on_run([arguments] { return package_gradescope(*arguments); });

  Command run = package.subcommand("autograde", "Grade one submission to a results.json, as that zip does");
  run.text("path", "PATH", arguments->path, "The submission's folder", Command::Need::required);
  arguments->declare(run, "The results.json to write");
  run.on_run([arguments] { return autograde(*arguments); });

  Command lab =
      package.subcommand("lab", "Copy a console lab for students, without its solution or hidden cases");
  lab.text("--lab", "FILE", arguments->grading.lab, "The lab's spec", Command::Need::required);
  lab.text("--out,-o", "DIR", arguments->out, "The folder to write", Command::Need::required);
  lab.integer("--seed", arguments->grading.seed, 0, k_largest_seed,
              "Choose other generated runs (default 0)");
  lab.footer("Example: fourcheck package lab --lab calculator/spec.yaml --seed 1 -o handout");
  lab.on_run([arguments] { return package_lab(arguments->grading, arguments->out); });

  add_web_command(package);

  auto folder = std::make_shared<std::string>();
  Command bundle =
      package.subcommand("bundle", "Copy fourcheck with its libraries, for a Linux that lacks them");
  bundle.text("--out,-o", "DIR", *folder, "The folder to write; start it with DIR/bin/fourcheck",
              Command::Need::required);
  bundle.on_run([folder] {
    write_bundle(*folder);
    fmt::print("Wrote {}\n", visible_line((fs::path(*folder) / "bin/fourcheck").string(), 500));
    return k_exit_done;
  });
}

}  // namespace fourcheck
