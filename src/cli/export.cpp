#include <memory>

#include "cli/commands.hpp"
#include "cli/late_arguments.hpp"
#include "course/gradebook.hpp"
#include "course/policy.hpp"
#include "course/publish.hpp"
#include "course/roster_facts.hpp"
#include "os/terminal.hpp"
#include "sandbox/process.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct ExportArguments {
  std::string folder;
  std::string target;
  bool feedback = false;
  std::string roster;
  std::string overrides;
  std::string output = "-";
  std::string missing;
  ExportOptions options;
  LateFlags late;

  /// Blackboard takes feedback only in its grade file.
  bool wants_zip() const { return feedback && target != layout::k_blackboard; }
  bool wants_upload() const { return !wants_zip() && target != k_plain_csv; }
};

void check_usage(const ExportArguments& arguments) {
  if (arguments.target.empty() && !arguments.feedback)
    throw InputError(
        "say what to export: --to canvas, moodle, brightspace, blackboard or csv, or --feedback");
  if (arguments.wants_zip() && arguments.output == "-" && is_terminal(stdout))
    throw InputError("--feedback writes a zip; name it with -o");
  const fs::path stored_overrides = fs::path(arguments.folder) / "overrides.csv";
  for (const fs::path& input :
       {fs::path(arguments.roster), fs::path(arguments.overrides), stored_overrides}) {
    std::error_code error;
    if (fs::equivalent(input, arguments.output, error))
      throw InputError(visible_line(arguments.output, 500) +
                       ": -o would overwrite this input; give another name");
  }
}

Policy policy_for(const ExportArguments& arguments, const OutputFolder& folder, const Spec& spec,
                  LateFlags late) {
  if (!arguments.late.due.empty()) late.due = arguments.late.due;
  if (arguments.late.per_day) late.per_day = arguments.late.per_day;
  return load_policy(folder, spec, late, arguments.overrides);
}

std::optional<Roster> match_roster(const ExportArguments& arguments, const ExportOptions& options,
                                   const ClassResults& results) {
  if (arguments.roster.empty() && !arguments.wants_upload()) return std::nullopt;
  Roster roster(arguments.roster.empty()
                    ? bare_gradebook(results, arguments.target, options)
                    : parse_roster(read_sheet(arguments.roster), arguments.target, options),
                results.students, results.skipped);
  require_a_match(roster, results.students);
  return roster;
}

Export make_export(const ExportArguments& arguments, const ExportOptions& options, const OutputFolder& folder,
                   const Spec& spec, const ClassResults& results, const std::optional<Roster>& roster) {
  const auto page = [&](const StudentResult& result) { return student_page(folder, spec, result); };
  const auto text = [&](const StudentResult& result) {
    return student_text(folder, spec, result, arguments.feedback ? Detail::full : Detail::brief);
  };
  if (roster && arguments.wants_upload())
    return export_upload(results, *roster, arguments.target, options, text);
  const Roster* listed = roster ? &*roster : nullptr;
  return arguments.feedback ? export_feedback_zip(results, listed, page, text)
                            : export_plain(results, listed, options);
}

int export_results(const ExportArguments& arguments) {
  check_usage(arguments);
  const OutputFolder folder(arguments.folder, OutputFolder::Access::read);
  const FolderState state = folder.finished_state();
  const Spec spec = stored_spec(folder, state);
  const Policy policy = policy_for(arguments, folder, spec, state.late);
  ClassResults results = load_class(folder, state, spec, policy.ledger, available_cores());
  Strings notes = policy.apply(results);

  ExportOptions options = arguments.options;
  options.missing_is_zero = arguments.missing == "zero";
  options.all_feedback = arguments.feedback;
  const std::optional<Roster> roster = match_roster(arguments, options, results);
  if (roster) {
    Strings warnings = worksheet_warnings(folder, *roster, results);
    std::ranges::copy(add_roster_facts(*roster, results), std::back_inserter(warnings));
    notes = policy.apply(results);
    notes.insert(notes.end(), warnings.begin(), warnings.end());
  }

  const Export written = make_export(arguments, options, folder, spec, results, roster);
  // A roster's cells are kept as they are, and so may hold what a terminal would obey.
  const bool is_on_screen = arguments.output == "-" && is_terminal(stdout);
  std::string shown;
  for (const std::string_view line : split_lines(is_on_screen ? written.bytes : std::string_view()))
    shown += visible(line) + "\n";
  write_output(arguments.output, is_on_screen ? shown : written.bytes);
  notes.insert(notes.end(), written.notes.begin(), written.notes.end());
  for (const std::string& note : notes) tell("{}\n", note);
  return k_exit_done;
}

}  // namespace

void add_export_command(Command& root) {
  auto arguments = std::make_shared<ExportArguments>();
  Command command =
      root.subcommand("export", "Write a graded class as a gradebook, or as feedback to return");
  command.text("results", "DIR", arguments->folder, "The folder that 'grade' or 'merge' wrote",
               Command::Need::required);
  command.choice(
      "--to", {layout::k_canvas, layout::k_moodle, layout::k_brightspace, layout::k_blackboard, k_plain_csv},
      arguments->target, "The kind of gradebook");
  command.flag("--feedback", arguments->feedback,
               "Zip the students' feedback for the LMS; for Blackboard, add it to the grades");
  command.text("--roster", "FILE", arguments->roster,
               "Your gradebook, Moodle worksheet or list of students, as CSV");
  command.text("-o,--output", "FILE|-", arguments->output, "Where to write (default: stdout)");
  command.text("--column", "NAME", arguments->options.column, "The column to fill in, if it is not clear");
  command.number("--points", arguments->options.points, 0.01, 1e6,
                 "What full marks are worth (default: as the roster says, or 100)");
  command.choice("--missing", {"blank", "zero"}, arguments->missing,
                 "For students who handed in no program (default blank)");
  declare_late_flags(command, arguments->late);
  command.text("--overrides", "FILE", arguments->overrides, "Use this file in place of DIR/overrides.csv");
  command.footer("Example: fourcheck export results --to canvas --roster Grades.csv -o upload.csv");
  command.on_run([arguments] { return export_results(*arguments); });
}

}  // namespace fourcheck
