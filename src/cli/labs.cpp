#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/console_lab.hpp"
#include "disk/labs.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct ShowArguments {
  std::string lab;
  bool yaml = false;
};

int list_labs() {
  for (const std::string& name : built_in_lab_names()) fmt::print("{:<22}{}\n", name, load_lab(name).title);
  fmt::print("\nSee one with: fourcheck labs show NAME\n");
  return k_exit_done;
}

std::string describe_range(reference::Range range) {
  return range.max == reference::k_longest_side ? fmt::format("of at least {}", range.min)
                                                : fmt::format("from {} to {}", range.min, range.max);
}

std::string describe_sizes(const reference::Rules& rules) {
  if (rules.fixed_size)
    return fmt::format("always {} rows by {} columns", rules.fixed_size->rows, rules.fixed_size->columns);
  if (rules.rows() == rules.columns()) return "sides " + describe_range(rules.rows());
  return fmt::format("a height {} and a width {}", describe_range(rules.rows()),
                     describe_range(rules.columns()));
}

void print_rules(const reference::Lab& lab) {
  const reference::Rules& rules = lab.rules;
  fmt::print("\nRules\n  Board: {}; columns are typed from {}\n", describe_sizes(rules), rules.first_column);
  const std::string length =
      lab.dialogue.question(reference::Subject::connect) == nullptr
          ? std::to_string(rules.connect)
          : fmt::format("a given number {} (mostly {})", describe_range(rules.lengths), rules.connect);
  fmt::print("  To win: {} in a row or column; diagonals {}\n", length,
             rules.diagonals ? "count" : "do not count");
  fmt::print("  Bad input: {}\n",
             rules.validates_input ? "is refused, where the lab has an error for it" : "never comes");
  const Strings& quits = lab.dialogue.question(reference::Subject::column)->exits;
  if (!quits.empty()) fmt::print("  To quit: {}\n", visible_line(join_prose(quits, "or")));
  if (const reference::Question* again = lab.dialogue.question(reference::Subject::again))
    fmt::print("  To play again: {}\n", visible_line(join_prose(again->answers, "or")));
}

/// The start of a game, as a terminal shows it.
void print_opening(const reference::Lab& lab) {
  const int side = std::max(lab.rules.smallest_size().rows, lab.rules.connect);
  const reference::Size size = lab.rules.nearest_size({side, side + 1});
  const reference::Session session = reference::play(lab, lines_for(lab, size, {0}));
  const std::string view = visible(session.transcript().terminal_view());
  fmt::print("\nHow a game starts{}\n",
             lab.dialogue.takes_arguments()
                 ? ", with the arguments " + visible_line(session.transcript().inputs[0])
                 : "");
  for (const std::string_view line : split_lines(view)) fmt::print("  {}\n", line);
}

int show_lab(const ShowArguments& arguments) {
  const Spec spec = load_lab(arguments.lab);
  if (arguments.yaml) {
    fmt::print("{}", to_yaml(spec.document));
    return k_exit_done;
  }
  const std::vector<Case> cases = load_lab_cases(spec);
  fmt::print("{}: {}\n", spec.name, visible_line(spec.title));
  spec.console ? print_console_lab(spec) : print_rules(spec.lab);
  fmt::print("\nFiles{}\n", spec.console ? "" : " and required functions");
  for (const LanguageSpec& language : spec.languages) {
    const std::string files = language.files.empty() ? "any name" : join_prose(language.files, "or");
    fmt::print("  {}: {}\n", language.language, visible_line(files));
    for (const FunctionContract& contract : language.functions) fmt::print("    {}\n", contract.signature());
  }
  fmt::print("\nRubric (scaled to 100), with {}\n", count_of(cases.size(), "written case"));
  for (const RubricGroup& entry : spec.rubric)
    fmt::print("  {:<12}{:>4g}\n", visible_line(entry.name), entry.points);
  print_deductions(spec);
  if (!spec.hand_graded.empty()) fmt::print("\nGraded by hand, out of 100; the tests count for the rest\n");
  for (const HandItem& item : spec.hand_graded) fmt::print("  {:<12}{:>4g}\n", item.name, item.points);
  if (!spec.console) print_opening(spec.lab);
  return k_exit_done;
}

}  // namespace

void print_deductions(const Spec& spec) {
  fmt::print("\nDeductions, each taken once from the score out of 100\n");
  for (const auto& [flaw, points] : spec.deductions)
    fmt::print("  {:<24}{:>4g}  {}\n", name_of(flaw), points, reason_for(flaw, spec.console != nullptr));
}

void print_warnings(const Strings& warnings) {
  std::fflush(stdout);
  for (const std::string& warning : warnings) tell("fourcheck: warning: {}\n", warning);
}

void add_labs_command(Command& root) {
  auto arguments = std::make_shared<ShowArguments>();
  Command labs = root.subcommand("labs", "List or show labs, or start and verify your own");
  labs.text("lab", "NAME|FILE", arguments->lab, "Short for: labs show NAME");
  labs.on_run([arguments] { return arguments->lab.empty() ? list_labs() : show_lab(*arguments); });

  labs.subcommand("list", "List the built-in labs").on_run(list_labs);

  Command show = labs.subcommand("show", "Show a lab's rules, files, functions, rubric and dialogue");
  show.text("lab", "NAME|FILE", arguments->lab, "A built-in lab or a spec file", Command::Need::required);
  show.flag("--yaml", arguments->yaml, "Print the whole spec, with 'extends' resolved");
  show.on_run([arguments] { return show_lab(*arguments); });

  add_new_command(labs);
  add_verify_command(labs);
}

}  // namespace fourcheck
