#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <memory>

#include "cli/commands.hpp"
#include "cli/download_arguments.hpp"
#include "cli/grading_arguments.hpp"
#include "cli/late_arguments.hpp"
#include "course/class_run.hpp"
#include "course/fingerprint.hpp"
#include "course/lateness.hpp"
#include "course/publish.hpp"
#include "course/roster_facts.hpp"
#include "course/slurm.hpp"
#include "course/slurm_job.hpp"
#include "disk/labs.hpp"
#include "grading/guess_lab.hpp"
#include "os/terminal.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct GradeArguments {
  std::string path;
  std::string out;
  GradingArguments grading;
  DownloadOptions download;
  LateFlags late;
  std::string roster;
  bool prune = false;
  std::string shard;
  bool slurm = false;
  std::optional<long long> slurm_shards;
  std::optional<long long> slurm_retries;
  std::optional<double> slurm_wait;
  Strings sbatch;
};

void say_how_to_resume(int signal) {
  constexpr std::string_view message =
      "\nfourcheck: stopped. Finished work is saved; the same command resumes.\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void check_usage(const GradeArguments& arguments) {
  if (!arguments.slurm && (arguments.slurm_shards || arguments.slurm_retries || arguments.slurm_wait ||
                           !arguments.sbatch.empty()))
    throw InputError("--slurm-shards, --slurm-retries, --slurm-wait and --sbatch need --slurm");
  if (arguments.slurm && !arguments.shard.empty())
    throw InputError(
        "--slurm makes its own shards; leave out --shard, and use --slurm-shards to say how many");
  for (const std::string& option : arguments.sbatch) {
    if (!option.starts_with('-'))
      throw InputError("--sbatch takes one whole option each time, as in --sbatch=--partition=short; not " +
                       quote(option));
  }
  check_download_flags(arguments.download);
  if (arguments.out.empty()) throw InputError("--out needs a folder's name");
  if (OutputFolder::is_one(arguments.path))
    throw InputError(visible_line(arguments.path, 500) + ": this is a folder of results, not of submissions");
}

/// Paths are made absolute, since --sbatch may change a task's folder.
SlurmOptions slurm_options(const GradeArguments& arguments) {
  const GradingArguments& grading = arguments.grading;
  SlurmOptions options{
      .sbatch_options = arguments.sbatch, .jobs = grading.jobs, .wait_minutes = arguments.slurm_wait};
  options.shards = static_cast<int>(arguments.slurm_shards.value_or(options.shards));
  options.retries = static_cast<int>(arguments.slurm_retries.value_or(options.retries));
  Strings& words = options.grade_arguments = {fs::absolute(arguments.path), "--prune"};
  const auto text = [&](const std::string& name, const std::string& value) {
    if (!value.empty()) words.push_back(name + "=" + value);
  };
  const auto number = [&](const std::string& name, const auto& value) {
    text(name, value ? fmt::format("{}", *value) : "");
  };
  text("--lab",
       has(built_in_lab_names(), lower(grading.lab)) ? grading.lab : fs::absolute(grading.lab).string());
  text("--cases", grading.cases.empty() ? "" : fs::absolute(grading.cases).string());
  text("--layout", arguments.download.layout);
  text("--id-pattern", arguments.download.id_pattern);
  text("--roster", arguments.roster.empty() ? "" : fs::absolute(arguments.roster).string());
  text("--due", arguments.late.due);
  number("--late-penalty", arguments.late.per_day);
  number("--games", grading.games);
  number("--seed", grading.seed);
  for (const std::string& word : grading.switches()) words.push_back(word);
  return options;
}

/// Fails before any grading if the roster is another class's.
void check_roster(const Table& table, const Download& download) {
  std::vector<StudentResult> students;
  for (const HandIn& hand_in : download.hand_ins()) students.push_back({hand_in.student});
  require_a_match(Roster(table, students), students);
}

DownloadOptions with_known_ids(DownloadOptions options, const std::optional<Table>& roster) {
  if (const auto column = roster ? roster->column({"ID", "Canvas ID"}) : std::nullopt; roster && column) {
    for (const Row& row : roster->rows) options.known_ids.insert(id_key(row.cells[*column]));
  }
  return options;
}

/// A class in which most programs fail may have been given the wrong lab.
void suggest_another_lab(const Grader& grader, const Download& download, const ClassResults& results) {
  std::set<std::string> failing;
  std::size_t programs = 0;
  for (const StudentResult& result : results.students) {
    if (result.language.empty()) continue;
    ++programs;
    if (result.verdict != Verdict::pass) failing.insert(result.student.id);
  }
  if (grader.spec().console || 2 * failing.size() <= programs) return;
  std::vector<const HandIn*> hand_ins;
  for (const HandIn& hand_in : download.hand_ins()) {
    if (failing.contains(hand_in.student.id)) hand_ins.push_back(&hand_in);
  }
  const auto better = better_lab(grader.platform(), grader.spec(), built_in_labs(), hand_ins.size(),
                                 [&](std::size_t i) { return download.read(*hand_ins[i]); });
  if (!better || 2 * better->fit * failing.size() <= better->tried * programs) return;
  std::fflush(stdout);
  tell(
      "fourcheck: warning: most students seem to fit the lab {0} better than {1} ({2} of {3} tried). If that "
      "is "
      "your handout, grade with --lab {0} and another --out.\n",
      better->name, visible_line(grader.spec().name), better->fit, better->tried);
}

int grade(const GradeArguments& arguments) {
  check_usage(arguments);
  const Shard shard = arguments.shard.empty() ? Shard{} : Shard::parse(arguments.shard);
  const Spec spec = load_lab(arguments.grading.lab);
  const LateRule checked_early(spec, arguments.late);
  const LinuxPlatform platform = arguments.grading.platform();
  if (arguments.slurm) {
    require_slurm();
  } else if (platform.sandbox().files == FileGuard::none && !arguments.grading.no_sandbox) {
    throw GraderError(
        fmt::format("this machine cannot keep students' programs away from your files and each other's; {}.\n"
                    "To grade without that protection, add --no-sandbox.",
                    k_file_guard_advice));
  }
  const Grader grader(platform, spec, arguments.grading.options(spec));
  print_warnings(grader.exercise().warnings);
  std::optional<Table> roster;
  if (!arguments.roster.empty()) roster = read_roster(arguments.roster);
  const Download download(arguments.path, spec, with_known_ids(arguments.download, roster));
  if (roster) check_roster(*roster, download);
  const OutputFolder folder(arguments.out, OutputFolder::Access::write);
  FolderState state = begin_run(folder, spec, download, fingerprint_of(grader), arguments.late, shard);
  if (std::signal(SIGINT, say_how_to_resume) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  tell("{}: {}, {} layout\n", download.name(), count_of(download.hand_ins().size(), "submission"),
       download.layout());
  if (state.late.due != arguments.late.due || state.late.per_day != arguments.late.per_day)
    tell("The folder keeps its late rule, until --reset-late: {}\n",
         LateRule(spec, state.late).description());
  Replacements replacements;
  for (const HandIn& hand_in : download.hand_ins()) {
    if (shard.holds(hand_in.student.id)) replacements.offer(folder, hand_in.student);
  }

  try {
    bool graded_any_here = false;
    if (arguments.slurm) {
      state = grade_on_slurm(folder, download, slurm_options(arguments));
    } else {
      const RunCounts counts = grade_class(folder, grader, download, shard);
      state.finished_shards.insert(shard.index);
      graded_any_here = counts.graded > 0;
      fmt::print("{} graded, {} unchanged{}\n", counts.graded, counts.unchanged,
                 counts.superseded == 0
                     ? ""
                     : fmt::format(", {} older than the attempt already graded", counts.superseded));
    }
    if (arguments.prune) fmt::print("{} removed\n", prune(folder, download, state));
    replacements.print(folder, state);
    if (roster) remember_roster(folder, *roster);
    const ClassResults results = publish(folder, state, platform.workers());
    const int status = print_summary(folder, results);
    if (graded_any_here && shard.index == Shard{}.index) suggest_another_lab(grader, download, results);
    return status;
  } catch (const GraderError& error) {
    std::fflush(stdout);
    throw GraderError(std::string(error.what()) + "\nFinished work is saved; the same command resumes.");
  }
}

}  // namespace

void add_grade_command(Command& root) {
  auto arguments = std::make_shared<GradeArguments>();
  Command command = root.subcommand("grade", "Grade a class, from an LMS download or a folder");
  command.text("submissions", "DIR|ARCHIVE", arguments->path,
               "The download, or a folder with an entry for each student", Command::Need::required);
  command.text("--out,-o", "DIR", arguments->out,
               "Where results go; a later run adds to it and regrades what changed", Command::Need::required);
  arguments->grading.declare(command, Command::Need::required);
  declare_download_flags(command, arguments->download);
  declare_late_flags(command, arguments->late);
  command.flag("--reset-late", arguments->late.resets, "Forget the --due and --late-penalty of earlier runs");
  command.text("--roster", "FILE", arguments->roster,
               "A gradebook or Moodle worksheet, for names, sections and lateness; it is remembered");
  command.flag("--prune", arguments->prune, "Drop stored students who are not in this download");
  command.text("--shard", "I/N", arguments->shard, "Grade one of N parts, for 'fourcheck merge'");
  command.flag("--slurm", arguments->slurm, "Grade the shards as a Slurm job array, then merge them");
  command.integer("--slurm-shards", arguments->slurm_shards, 1, k_most_shards,
                  "Tasks in the array (default 8)");
  command.integer("--slurm-retries", arguments->slurm_retries, 0, 20,
                  "Times to submit a failed shard again (default 2)");
  command.number("--slurm-wait", arguments->slurm_wait, 0, 1e6,
                 "Cancel the job after this many minutes with no task running (default: wait)");
  command.texts("--sbatch", "OPTION", arguments->sbatch,
                "Pass an option on, as in --sbatch=--time=30; may be repeated");
  command.footer("Example: fourcheck grade submissions.zip --lab connect-four --out results");
  command.on_run([arguments] { return grade(*arguments); });
}

}  // namespace fourcheck
