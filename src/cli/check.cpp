#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "cli/settings.hpp"
#include "disk/labs.hpp"
#include "grading/guess_lab.hpp"
#include "lms/withhold.hpp"
#include "os/terminal.hpp"
#include "repair/full_report.hpp"
#include "report/feedback.hpp"
#include "report/json.hpp"
#include "report/repair.hpp"
#include "report/terminal.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

struct CheckArguments {
  std::string path;
  GradingArguments grading;
  std::string json;
  std::string html;
  Pipeline pipeline;
};

/// Whether the user of `check --repair` gets the diff; says why if not. On GitHub, the one who asked is the
/// workflow's author and the one who reads is the student.
bool may_show_repair(const Spec& spec) {
  const char* obstacle = !spec.hints ? "the lab's spec has 'hints: false'"
                         : Pipeline::is_on_github() && !spec.show_repair
                             ? "on GitHub that takes 'show_repair: true' in the lab's spec"
                             : nullptr;
  if (obstacle != nullptr) tell("fourcheck: --repair will show no diff, since {}\n", obstacle);
  return obstacle == nullptr;
}

int check(CheckArguments& arguments) {
  Pipeline& pipeline = arguments.pipeline;
  pipeline.share_stdout_with({arguments.json, arguments.html});
  Submission submission = read_submission(arguments.path, Neighbours::offer);
  apply_settings(arguments.path, arguments.grading);
  const LinuxPlatform platform = arguments.grading.platform();
  if (platform.sandbox().files == FileGuard::none && !arguments.grading.no_sandbox) {
    tell("fourcheck: warning: the program can read and change your files. To protect them, {}.\n",
         k_file_guard_advice);
  }
  const bool is_guess = arguments.grading.lab.empty();
  const Spec spec =
      is_guess ? guess_lab(platform, built_in_labs(), submission) : load_lab(arguments.grading.lab);
  withhold_solution(spec, arguments.path, submission);
  const bool shows_repair = arguments.grading.repair && !spec.console && may_show_repair(spec);
  // Without hints a repair sets no line either, so the search would be for nothing.
  if (!spec.hints && !spec.console) arguments.grading.repair = false;
  const Grader grader(platform, spec, arguments.grading.options(spec));
  Report full = full_report(grader, submission);
  full.lab_is_guess = is_guess;
  const Report report = student_view(full);
  const Report asked_for = shows_repair ? view_with_repair(full) : report;

  if (!pipeline.stdout_is_taken() && report.verdict != Verdict::grader_error) {
    Report printed = asked_for;
    // The same for a hidden one, since that there is one would tell of hidden cases.
    if (shows_repair && !printed.repair && printed.score && printed.verdict != Verdict::pass)
      printed.notes.insert(printed.notes.begin(), "--repair has no small fix to show.");
    Pipeline::print(report_for_terminal(printed, spec.lab.rules, palette_for(stdout)));
  } else if (is_guess) {
    tell("fourcheck: the lab {} is a guess; name yours with --lab\n", report.lab);
  }
  if (!arguments.json.empty()) write_output(arguments.json, Pipeline::safe_json(report_to_json(asked_for)));
  if (!arguments.html.empty())
    Pipeline::write(arguments.html, feedback_page(spec, report, sources_to_show(submission, spec)));
  pipeline.publish(report, spec.lab.rules, arguments.path);
  if (report.verdict == Verdict::grader_error) throw GraderError(report.error);
  return pipeline.exit_status(report);
}

}  // namespace

void add_check_command(Command& root) {
  auto arguments = std::make_shared<CheckArguments>();
  Command command = root.subcommand("check", "Check one program, and explain what is wrong with it");
  command.text("path", "PATH", arguments->path, "A source file, a folder or a zip", Command::Need::required);
  arguments->grading.declare(command, Command::Need::optional);
  command.text("--json", "FILE|-", arguments->json, "Write the report as JSON");
  command.text("--html", "FILE|-", arguments->html, "Write the report as a page, with games to step through");
  arguments->pipeline.declare(command);
  command.footer("Example: fourcheck check connect_four.py --lab connect-four");
  command.on_run([arguments] { return Pipeline::guarded([&] { return check(*arguments); }); });
}

}  // namespace fourcheck
