// The `package` commands that make a course platform's autograder.
#include <fmt/format.h>

#include <cmath>

#include "cli/autograder_arguments.hpp"
#include "cli/commands.hpp"
#include "disk/labs.hpp"
#include "os/terminal.hpp"
#include "package/autograder.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct PackagingArguments : AutograderArguments {
  std::string image;
  bool without_hidden = false;
};

void check_packaging(const CoursePlatform& course, const PackagingArguments& arguments) {
  if (arguments.grading.no_sandbox && &course != &gradescope_platform())
    throw InputError(fmt::format(
        "--no-sandbox would let a program read the lab and write its own score on {}", course.title));
  const std::string& problem = arguments.problem;
  if (problem.empty() || trim(problem) != problem || visible_line(problem, 300) != problem)
    throw InputError("--problem takes the problem's name as Autolab shows it, not " + quote(problem));
  const double points = arguments.results().points;
  if (&course == &classroom50_platform() && points != std::floor(points))
    throw InputError(fmt::format("--points takes a whole number for {}, not {}", course.title, points));
}

Strings autograde_flags(const PackagingArguments& arguments, const Autograder& autograder) {
  const GradingArguments& grading = arguments.grading;
  // An answer key holds the further runs already.
  const long long games = autograder.exercise.spec.console ? 0 : grading.games.value_or(0);
  Strings flags =
      split_words(fmt::format("--jobs {} --seed {} --games {} --points {} --hidden {} --minutes {} {}",
                              autograder.jobs, grading.seed.value_or(0), games, autograder.results.points,
                              arguments.hidden, autograder.minutes, join(grading.switches(), " ")));
  flags.push_back("--problem=" + arguments.problem);
  return flags;
}

int package_for(const CoursePlatform& course, const PackagingArguments& arguments) {
  check_packaging(course, arguments);
  const Spec spec = load_lab(arguments.grading.lab);
  const LinuxPlatform machine = arguments.grading.platform();
  const std::unique_ptr<Exercise> exercise = make_exercise(machine, spec, arguments.grading.options(spec));
  // A container sees all of its host's processors, and may use half of one.
  Autograder autograder{.platform = course,
                        .exercise = *exercise,
                        .chosen_cases = arguments.grading.cases,
                        .out = arguments.out,
                        .minutes = arguments.minutes.value_or(course.default_minutes),
                        .jobs = arguments.grading.jobs.value_or(1),
                        .results = arguments.results(),
                        .leaves_out_hidden_cases = arguments.without_hidden,
                        .image = arguments.image};
  autograder.flags = autograde_flags(arguments, autograder);
  const std::string next_steps = course.write(autograder);
  print_warnings(exercise->warnings);
  print_warnings(autograder_warnings(autograder));
  tell_on(arguments.out == "-" ? stderr : stdout, "{}", next_steps);
  return k_exit_done;
}

struct PlatformHelp {
  std::string summary;
  std::string out_kind;
  std::string out;
  std::string example_out;
};

Command add_platform(Command& package, const CoursePlatform& course,
                     const std::shared_ptr<PackagingArguments>& arguments, const PlatformHelp& help) {
  Command command = package.subcommand(course.name, help.summary);
  arguments->grading.declare(command, Command::Need::required);
  command.text("--out,-o", help.out_kind, arguments->out, help.out, Command::Need::required);
  command.integer("--minutes", arguments->minutes, 1, course.most_minutes,
                  fmt::format("The autograder's time limit (default {})", course.default_minutes));
  command.footer(
      fmt::format("Example: fourcheck package {} --lab connect-four -o {}", course.name, help.example_out));
  command.on_run([&course, arguments] { return package_for(course, *arguments); });
  return command;
}

}  // namespace

void add_autograder_commands(Command& package) {
  auto arguments = std::make_shared<PackagingArguments>();

  Command gradescope = add_platform(package, gradescope_platform(), arguments,
                                    {"Write an autograder zip with the lab, its cases and fourcheck", "FILE",
                                     "The zip to write", "autograder.zip"});
  arguments->declare_points(gradescope);
  arguments->declare_hidden(gradescope);

  Command prairielearn = add_platform(package, prairielearn_platform(), arguments,
                                      {"Write a PrairieLearn question with an external grader", "DIR",
                                       "The question's folder", "questions/lab5"});
  prairielearn.text("--image", "NAME", arguments->image,
                    "The Docker image to grade in, with the lab's languages");

  Command autolab = add_platform(
      package, autolab_platform(), arguments,
      {"Write Autolab's autograde-Makefile and autograde.tar", "DIR", "The folder to write them in", "lab5"});
  arguments->declare_points(autolab);
  arguments->declare_problem(autolab);

  Command classroom50 = add_platform(
      package, classroom50_platform(), arguments,
      {"Write a Classroom 50 autograder, which is public", "DIR",
       "The assignment's folder; a folder with fourcheck is written beside it", "cs1/autograders/lab5"});
  arguments->declare_points(classroom50);
  classroom50.flag("--without-hidden", arguments->without_hidden, "Leave the lab's hidden cases out");
}

}  // namespace fourcheck
