// `package autograde`, which every platform's package runs.
#include <fmt/format.h>

#include "cli/autograder_arguments.hpp"
#include "cli/commands.hpp"
#include "disk/labs.hpp"
#include "os/terminal.hpp"
#include "package/autograder.hpp"
#include "package/renamed_handin.hpp"
#include "repair/full_report.hpp"
#include "report/terminal.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

struct AutogradeArguments : AutograderArguments {
  std::string path;
  std::string platform = gradescope_platform().name;
};

std::vector<const CoursePlatform*> course_platforms() {
  return {&gradescope_platform(), &prairielearn_platform(), &autolab_platform(), &classroom50_platform()};
}

Grader grader_for(const AutogradeArguments& arguments, const CoursePlatform& course,
                  const Platform& machine) {
  try {
    Spec spec = load_lab(arguments.grading.lab);
    spec.limits.total_seconds = std::min(
        spec.limits.total_seconds, seconds_for_tests(arguments.minutes.value_or(course.default_minutes)));
    return {machine, spec, arguments.grading.options(spec)};
  } catch (const InputError&) {
    // The cause may quote a hidden case.
    if (course.students_see_the_log) throw InputError("the packaged lab cannot be read; package it again");
    throw;
  }
}

/// Unlike `check`, this reads no fourcheck.yaml: the folder is the student's.
Report grade_handin(const Grader& grader, const fs::path& path, const CoursePlatform& course) {
  if (!course.renames_the_handin) return full_report(grader, read_submission(path, Neighbours::ignore));
  std::optional<Report> likeliest;
  for (const Submission& reading : readings_of_handin(path, grader.spec())) {
    Report report = full_report(grader, reading);
    if (report.verdict != Verdict::compile_error) return report;
    if (!likeliest) likeliest = std::move(report);
  }
  return likeliest.value();
}

/// A program must neither read the cases nor write its own results.
LinuxPlatform guarded_machine(const GradingArguments& grading) {
  const LinuxPlatform machine = grading.platform();
  Sandbox sandbox = machine.sandbox();
  sandbox.relies_on_permissions = sandbox.files == FileGuard::none && !grading.no_sandbox;
  if (sandbox.relies_on_permissions && !sandbox.leaves_root)
    throw GraderError(
        fmt::format("the program could change its own results; run as root, or {}", k_file_guard_advice));
  return LinuxPlatform(sandbox, machine.workers());
}

int grade_for(const CoursePlatform& course, const AutogradeArguments& arguments) {
  const LinuxPlatform machine = guarded_machine(arguments.grading);
  const Grader grader = grader_for(arguments, course, machine);
  const Report report = grade_handin(grader, arguments.path, course);

  const reference::Rules& rules = grader.spec().lab.rules;
  write_output(arguments.out, results_of(report, rules, *course.results, arguments.results()));
  if (report.verdict == Verdict::grader_error) {
    tell("fourcheck: not graded: {}\n", report.error);
    return k_exit_grader_fault;
  }
  std::FILE* log = arguments.out == "-" ? stderr : stdout;
  const std::string protections = join(report.protections, ", ");
  if (course.students_see_the_log) {
    tell_on(log, "Protections: {}.\n\n", protections);
  } else {
    tell_on(log, "For staff, with hidden cases. Protections: {}.\n\n{}", protections,
            report_for_terminal(report, rules, Palette()));
  }
  return k_exit_done;
}

int autograde(const AutogradeArguments& arguments) {
  const std::vector<const CoursePlatform*> platforms = course_platforms();
  const CoursePlatform& course = **std::ranges::find(platforms, arguments.platform, &CoursePlatform::name);
  try {
    return grade_for(course, arguments);
  } catch (const std::exception&) {
    // The cause goes only to the log.
    write_output(arguments.out,
                 results_without_score(k_autograder_failed, *course.results, arguments.results()));
    throw;
  }
}

}  // namespace

void add_autograde_command(Command& package) {
  auto arguments = std::make_shared<AutogradeArguments>();
  Command run = package.subcommand("autograde", "Grade one submission to a platform's results, as those do");
  run.text("path", "PATH", arguments->path, "The submission's folder", Command::Need::required);
  arguments->grading.declare(run, Command::Need::required);
  run.text("--out,-o", "FILE", arguments->out, "The results to write", Command::Need::required);
  Strings names;
  for (const CoursePlatform* platform : course_platforms()) names.push_back(platform->name);
  run.choice("--platform", names, arguments->platform, "Whose results to write (default gradescope)");
  arguments->declare_points(run);
  arguments->declare_hidden(run);
  arguments->declare_problem(run);
  run.integer("--minutes", arguments->minutes, 1, gradescope_platform().most_minutes,
              "The autograder's time limit");
  run.on_run([arguments] { return autograde(*arguments); });
}

}  // namespace fourcheck
