#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "grading/console/console_exercise.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct CasesArguments {
  std::string lab;
  Strings names;
  std::string cases;
  std::string out;
  bool quick = false;
  bool yaml = false;
  bool hidden = false;
  std::optional<long long> seed;
  std::optional<long long> most;
};

/// A name selects the case or group that it equals, or else every case that holds it.
std::vector<GameSet> select(std::vector<GameSet> sets, const Strings& names) {
  if (names.empty()) return sets;
  std::set<std::string> chosen;
  for (const std::string& name : names) {
    Strings known;
    Strings equal;
    Strings holding;
    for (const GameSet& set : sets) {
      known.push_back(set.name);
      if (lower(set.name) == lower(name) || set.group == lower(name)) equal.push_back(set.name);
      if (contains(lower(set.name), lower(name))) holding.push_back(set.name);
    }
    if (equal.empty() && holding.empty()) {
      const std::optional<std::string> close = nearest(name, known);
      throw InputError(
          "no case or group is named " + quote(name) +
          (close ? "; did you mean " + quote(*close) + "?" : "; run this without names to list them"));
    }
    for (const std::string& found : equal.empty() ? holding : equal) chosen.insert(found);
  }
  std::erase_if(sets, [&](const GameSet& set) { return !chosen.contains(set.name); });
  return sets;
}

void list(const std::vector<GameSet>& sets, const std::string& noun) {
  long long games = 0;
  fmt::print("{:<12}{:>6}  {:<10}{}\n", "group", noun + "s", "source", "name");
  for (const GameSet& set : sets) {
    games += static_cast<long long>(set.count);
    fmt::print("{:<12}{:>6}  {:<10}{}{}\n", visible_line(set.group), set.count,
               set.is_generated ? "generated" : "written", visible_line(set.name),
               set.hidden ? " (hidden)" : "");
  }
  fmt::print("\n{} in {}\n", count_of(games, noun), count_of(sets.size(), "case"));
}

std::vector<Case> games_of(const std::vector<GameSet>& sets, std::size_t most, const Spec& spec) {
  std::vector<Case> games;
  for (const GameSet& set : sets) {
    for (std::size_t i = 0; i < std::min(set.count, most); ++i) {
      Case& game = games.emplace_back(Case{set.count == 1 ? set.name : fmt::format("{} {}", set.name, i + 1),
                                           set.group, set.hidden, set.is_from_handout});
      game.inputs = set.game(i);
      if (!spec.console) game.result = reference::play(spec.lab, game.inputs).result();
    }
  }
  return games;
}

/// For each case, the name of its files.
Strings stems_for(const std::vector<Case>& games) {
  Strings stems;
  std::set<std::string> used;
  for (const Case& game : games) {
    constexpr std::size_t longest_name = 80;
    std::string stem = join(identifiers_in(lower(game.name)), "-").substr(0, longest_name);
    if (stem.empty() || !used.insert(stem).second) stem += fmt::format("_{}", stems.size() + 1);
    stems.push_back(std::move(stem));
  }
  return stems;
}

std::string as_lines(const Strings& lines) {
  return lines.empty() ? "" : join(lines, "\n") + "\n";
}

void write_games(const fs::path& folder, std::vector<Case> games, const Spec& spec) {
  const Strings stems = stems_for(games);
  for (std::size_t i = 0; i < games.size(); ++i) {
    // ZyLabs would see a right program fail when its input runs out.
    reference::Session game = reference::play(spec.lab, finish_game(spec.lab, games[i].inputs));
    if (game.stage() == reference::Stage::again) game.type(game.question()->exits.at(0));
    games[i].inputs = game.transcript().inputs;
    games[i].result = game.result();
    write_output(folder / (stems[i] + ".in"), as_lines(game.transcript().typed()));
    if (const Strings arguments = game.transcript().arguments(); !arguments.empty())
      write_output(folder / (stems[i] + ".args"), as_lines(arguments));
    write_output(folder / (stems[i] + ".out"), game.transcript().output);
  }
  write_output(folder / "cases.yaml", cases_to_yaml(games, spec));
  fmt::print("Wrote {} to {}: cases.yaml, and an .in and an .out file for each.\n",
             count_of(games.size(), "game"), visible_line(folder.string(), 500));
}

void write_runs(const fs::path& folder, const std::vector<Case>& runs,
                const console::ConsoleExercise& exercise) {
  const Strings stems = stems_for(runs);
  long long whole = 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const console::Run& run = exercise.run_of(runs[i].inputs);
    if (run.script.is_calls() || run.goes_on) continue;
    ++whole;
    write_output(folder / (stems[i] + ".in"), as_lines(run.script.lines));
    write_output(folder / (stems[i] + ".out"), run.output());
    if (!run.script.command_line().empty())
      write_output(folder / (stems[i] + ".args"), as_lines(run.script.command_line()));
  }
  write_output(folder / "cases.yaml", cases_to_yaml(runs, exercise.spec));
  fmt::print(
      "Wrote {} to {}: cases.yaml, and an .in and an .out file for the {} in which the program runs to its "
      "end.\n",
      count_of(runs.size(), "run"), visible_line(folder.string(), 500), whole);
}

int cases(const CasesArguments& arguments) {
  const Spec spec = load_lab(arguments.lab);
  const GradingArguments chosen{.cases = arguments.cases, .quick = arguments.quick, .seed = arguments.seed};
  // The game's cases are made without running any program.
  const LinuxPlatform platform = spec.console ? chosen.platform() : LinuxPlatform();
  const std::unique_ptr<Exercise> exercise = make_exercise(platform, spec, chosen.options(spec));
  std::vector<GameSet> sets = exercise->suite.sets;
  const std::size_t hidden =
      arguments.hidden ? 0 : std::erase_if(sets, [](const GameSet& set) { return set.hidden; });
  if (hidden > 0) tell("{} left out; --hidden includes them.\n", count_of(hidden, "hidden case"));
  sets = select(sets, arguments.names);
  if (!arguments.yaml && arguments.out.empty()) {
    list(sets, trial_noun(spec.console != nullptr));
    return k_exit_done;
  }
  std::vector<Case> games = games_of(sets, arguments.most.value_or(k_case_count_limit), spec);
  if (arguments.yaml) fmt::print("{}", cases_to_yaml(games, spec));
  if (arguments.out.empty()) return k_exit_done;
  if (spec.console) {
    write_runs(arguments.out, games, dynamic_cast<const console::ConsoleExercise&>(*exercise));
  } else {
    write_games(arguments.out, std::move(games), spec);
  }
  return k_exit_done;
}

}  // namespace

void add_cases_command(Command& root) {
  auto arguments = std::make_shared<CasesArguments>();
  arguments->lab = built_in_lab_names().front();
  Command command = root.subcommand("cases", "List a lab's cases, or export their games");
  command.texts("names", "NAME", arguments->names,
                "Cases or rubric groups, or parts of their names (default: all)");
  command.text("--lab", "NAME|FILE", arguments->lab,
               "A built-in lab or a spec file (default " + arguments->lab + ")");
  command.text("--cases", "PATH", arguments->cases, "Use the cases in this file or folder");
  command.flag("--quick", arguments->quick, "Only the written cases");
  command.flag("--hidden", arguments->hidden, "Include hidden cases");
  command.integer("--seed", arguments->seed, 0, k_largest_seed, "Choose other generated games (default 0)");
  command.integer("--first", arguments->most, 1, k_case_count_limit,
                  "Export only this many games of each case");
  command.flag("--yaml", arguments->yaml, "Print the games as a case file");
  command.text("--out,--export", "DIR", arguments->out,
               "Write cases.yaml, and each game's input and expected output, played to its end");
  command.footer("Example: fourcheck cases --lab find-four draws --first 2 --out zylabs");
  command.on_run([arguments] { return cases(*arguments); });
}

}  // namespace fourcheck
