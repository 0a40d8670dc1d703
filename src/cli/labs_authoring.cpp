// `labs verify`.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console_lab.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "grading/case_list.hpp"
#include "grading/typical_mistakes.hpp"
#include "intake/solution_source.hpp"
#include "lab/console/console_spec.hpp"
#include "lab/languages.hpp"
#include "lms/timestamp.hpp"
#include "lms/withhold.hpp"
#include "os/terminal.hpp"
#include "report/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct VerifyArguments {
  GradingArguments grading;
  Strings solutions;
};

Spec load_spec_to_verify(const std::string& lab) {
  std::error_code error;
  if (fs::is_regular_file(lab, error)) {
    const YamlNode file = load_yaml(lab);
    const YamlNode* cases = file.is_map() ? file.find("cases") : &file;
    if (cases != nullptr && cases->is_list() && !cases->items().empty() && cases->items()[0].is_map())
      cases->fail("these are cases; verify the spec that lists this file under 'cases'");
  }
  Spec spec = load_lab(fs::is_directory(lab, error) && fs::exists(fs::path(lab) / "spec.yaml", error)
                           ? lab + "/spec.yaml"
                           : lab);
  if (!spec.late.due.empty() && !parse_timestamp(spec.late.due))
    spec.document.require("late").require("due").fail(
        fmt::format("'due' is not a date; write one like {}", k_timestamp_example));
  return spec;
}

/// Prints what each rubric group pays for, and returns the warnings.
Strings print_rubric(const Spec& spec, const Material& material) {
  Strings warnings;
  std::size_t functions = 0;
  std::size_t function_case_count = 0;
  for (const LanguageSpec& language : spec.languages) {
    functions = std::max(functions, language.functions.size());
    function_case_count = std::max(function_case_count, function_cases(language.functions).size());
  }
  for (const RubricGroup& entry : spec.rubric) {
    long long cases = 0;
    long long hidden = 0;
    long long games = 0;
    for (const GameSet& set : material.suite.sets) {
      if (set.group != entry.name) continue;
      ++cases;
      hidden += set.hidden ? 1 : 0;
      games += static_cast<long long>(set.count);
    }
    std::string content = count_of(cases, "case") + (hidden > 0 ? fmt::format(" ({} hidden)", hidden) : "") +
                          ", " + count_of(games, "game");
    if (entry.name == group::k_format) {
      content =
          count_of(std::ssize(format_cases(spec, material.suite, spec.languages[0].language, {})), "case") +
          ", for the parts of the dialogue";
    } else if (entry.name == group::k_functions && functions > 0) {
      content = count_of(function_case_count, "case") + ", for " + count_of(functions, "function");
    } else if (cases == 0) {
      warnings.push_back(
          fmt::format("the rubric group {} has no cases, so its points go to the others", quote(entry.name)));
    }
    fmt::print("  {:<12}{:>4g}  {}\n", visible_line(entry.name), entry.points, content);
  }
  if (functions > 0 && !spec.has_group(group::k_functions))
    warnings.emplace_back("the rubric has no 'functions' group, so the required functions are not tested");
  return warnings;
}

/// Languages with and without required functions share the points out differently.
void print_typical_scores(const Spec& spec, const Material& material) {
  std::vector<std::vector<TypicalScore>> scores(spec.languages.size());
  material.platform.for_each(scores.size(), [&](std::size_t i, int) {
    scores[i] = typical_scores(spec, material, spec.languages[i].language);
  });
  std::vector<TypicalScore> rows = std::ranges::max(scores, {}, std::ranges::size);
  std::ranges::stable_sort(rows, std::greater(), &TypicalScore::score);
  fmt::print("\n{:<40}", "What one typical mistake would score");
  for (const LanguageSpec& language : spec.languages)
    fmt::print("{:>8}", language_info(language.language).title);
  for (const TypicalScore& row : rows) {
    fmt::print("\n  {:<38}", row.mistake);
    for (const std::vector<TypicalScore>& column : scores) {
      const auto found = std::ranges::find(column, row.mistake, &TypicalScore::mistake);
      fmt::print("{:>8}", found != column.end() ? fmt::format("{:.2f}", found->score) : "-");
    }
  }
  fmt::print("\n");
}

/// The author sees hidden cases in full.
bool solution_passes(const Grader& grader, const Submission& solution) {
  const Report report = grader.grade(solution);
  if (report.verdict == Verdict::grader_error) throw GraderError(report.error);
  fmt::print("\n{}", report_for_terminal(report, grader.spec().lab.rules, palette_for(stdout)));
  return report.verdict == Verdict::pass;
}

/// Returns the warnings.
Strings print_game_suite(const Material& material) {
  const Spec& spec = material.spec;
  Strings warnings = print_rubric(spec, material);
  print_deductions(spec);
  if (spec.deductions.contains(Flaw::handout_game) &&
      std::ranges::none_of(material.suite.sets, &GameSet::is_from_handout))
    fmt::print("  No case has 'handout: true', so handout_game is never taken.\n");
  print_typical_scores(spec, material);
  return warnings;
}

/// Graded as a student's program, a solution may still fail: on the lab's file name, or an index out of
/// bounds.
std::optional<Submission> own_solution(const Spec& spec) {
  if (!spec.console || spec.console->is_recorded) return std::nullopt;
  Submission solution = solution_submission(spec);
  if (choose_source(solution, spec).source) return solution;
  fmt::print("\nThe solution is in no language that students may use, so it is not graded itself.\n");
  return std::nullopt;
}

int verify_lab(const VerifyArguments& arguments) {
  const Spec spec = load_spec_to_verify(arguments.grading.lab);
  const LinuxPlatform platform = arguments.grading.platform();
  const Grader grader(platform, spec, arguments.grading.options(spec));
  std::vector<Submission> solutions;
  for (const std::string& path : arguments.solutions)
    withhold_solution(spec, path, solutions.emplace_back(read_submission(path, Neighbours::offer)));

  fmt::print("{}: the spec and its cases are valid.\n\n", spec.name);
  if (spec.console) {
    print_console_suite(grader.exercise());
    print_deductions(spec);
  } else {
    print_warnings(print_game_suite(dynamic_cast<const Material&>(grader.exercise())));
  }
  print_warnings(grader.exercise().warnings);
  if (std::optional<Submission> own = own_solution(spec))
    solutions.insert(solutions.begin(), std::move(*own));
  if (solutions.empty()) {
    fmt::print("\nAdd --solution PATH to check that your own program gets full marks.\n");
    return k_exit_done;
  }
  bool all_pass = true;
  for (const Submission& solution : solutions) all_pass = solution_passes(grader, solution) && all_pass;
  if (!all_pass)
    fmt::print("\nThe spec and a solution disagree. Change one of them before students see the lab.\n");
  return all_pass ? k_exit_done : k_exit_fell_short;
}

}  // namespace

void add_verify_command(Command& labs) {
  auto checked = std::make_shared<VerifyArguments>();
  Command verify =
      labs.subcommand("verify", "Validate a spec and its cases, and check your solution against them");
  verify.text("lab", "NAME|FILE", checked->grading.lab, "A spec file or a built-in lab",
              Command::Need::required);
  verify.texts("--solution", "PATH", checked->solutions,
               "A program that must get full marks; may be repeated");
  verify.footer("Example: fourcheck labs verify lab5/spec.yaml --solution findfour.py");
  verify.on_run([checked] { return verify_lab(*checked); });
}

}  // namespace fourcheck
