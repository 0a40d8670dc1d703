#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/grading_arguments.hpp"
#include "disk/labs.hpp"
#include "grading/material.hpp"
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

void list(const std::vector<GameSet>& sets) {
  long long games = 0;
  fmt::print("{:<12}{:>6}  {:<10}{}\n", "group", "games", "source", "name");
  for (const GameSet& set : sets) {
    games += static_cast<long long>(set.count);
    fmt::print("{:<12}{:>6}  {:<10}{}{}\n", visible_line(set.group), set.count,
               set.is_generated ? "generated" : "written", visible_line(set.name),
               set.hidden ? " (hidden)" : "");
  }
  fmt::print("\n{} in {}\n", count_of(games, "game"), count_of(sets.size(), "case"));
}

std::vector<Case> games_of(const std::vector<GameSet>& sets, std::size_t most, const Spec& spec) {
  std::vector<Case> games;
  for (const GameSet& set : sets) {
    for (std::size_t i = 0; i < std::min(set.count, most); ++i) {
      Case& game = games.emplace_back(Case{set.count == 1 ? set.name : fmt::format("{} {}", set.name, i + 1),
                                           set.group, set.hidden, set.is_from_handout});
      game.inputs = set.game(i);
      game.result = reference::play(spec.lab, game.inputs).result();
    }
  }
  return games;
}

void write_folder(const fs::path& folder, const std::vector<Case>& games, const Spec& spec) {
  write_output(folder / "cases.yaml", cases_to_yaml(games, spec));
  std::set<std::string> used;
  for (const Case& game : games) {
    constexpr std::size_t longest_name = 80;
    std::string stem = join(identifiers_in(lower(game.name)), "-").substr(0, longest_name);
    if (stem.empty() || !used.insert(stem).second) stem += fmt::format("_{}", &game - games.data() + 1);
    write_output(folder / (stem + ".in"), join(game.inputs, "\n") + "\n");
    write_output(folder / (stem + ".out"), reference::play(spec.lab, game.inputs).transcript().output);
  }
  fmt::print("Wrote {} to {}: cases.yaml, and an .in and an .out file for each.\n",
             count_of(games.size(), "game"), visible_line(folder.string(), 500));
}

int cases(const CasesArguments& arguments) {
  const Spec spec = load_lab(arguments.lab);
  const GradingArguments chosen{.cases = arguments.cases, .quick = arguments.quick, .seed = arguments.seed};
  std::vector<GameSet> sets = Material(LinuxPlatform(), spec, chosen.options(spec)).suite.sets;
  const std::size_t hidden =
      arguments.hidden ? 0 : std::erase_if(sets, [](const GameSet& set) { return set.hidden; });
  if (hidden > 0) tell("{} left out; --hidden includes them.\n", count_of(hidden, "hidden case"));
  sets = select(sets, arguments.names);
  if (!arguments.yaml && arguments.out.empty()) {
    list(sets);
    return k_exit_done;
  }
  std::vector<Case> games = games_of(sets, arguments.most.value_or(k_case_count_limit), spec);
  if (arguments.yaml) fmt::print("{}", cases_to_yaml(games, spec));
  if (arguments.out.empty()) return k_exit_done;
  // ZyLabs would see a right program fail when its input runs out.
  for (Case& game : games) {
    game.inputs = finish_game(spec.lab, game.inputs);
    game.result = reference::play(spec.lab, game.inputs).result();
  }
  write_folder(arguments.out, games, spec);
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
