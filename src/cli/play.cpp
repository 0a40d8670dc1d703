#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/single_program.hpp"
#include "disk/labs.hpp"
#include "grading/single_game.hpp"
#include "os/terminal.hpp"
#include "replay/live_program.hpp"
#include "solver/solver.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr double k_default_seconds = 1;

struct PlayArguments {
  std::string lab;
  std::string record;
  std::string program;
  Strings players = {"", ""};
  std::string computer;
  std::optional<long long> level;
  std::optional<double> seconds;
};

ComputerOptions computer_options(const PlayArguments& arguments) {
  if (arguments.computer.empty() && (arguments.level || arguments.seconds)) {
    throw InputError("--level and --think are for the computer player; add --computer 1 or --computer 2");
  }
  if (!arguments.computer.empty() && !arguments.program.empty()) {
    throw InputError("--computer plays the reference game, so it cannot go with --program");
  }
  const bool both = arguments.computer == "both";
  return {{both || arguments.computer == "1", both || arguments.computer == "2"},
          static_cast<int>(arguments.level.value_or(k_top_level)),
          arguments.seconds.value_or(k_default_seconds)};
}

/// Played again without a person, the game shows whether its recording would catch the program.
int play_and_judge(const LinuxBuilt& program, const Spec& spec, Recorder& recorder) {
  const Strings inputs = play_program(program.facts(), spec, recorder);
  const PlayedGame played = play_single_game(LinuxPlatform(), program, spec, inputs);
  if (played.verdict == Verdict::pass) {
    tell("\nThe program passes this game.\n");
    return k_exit_done;
  }
  tell("\nThe program fails this game ({}): {}\n", name_of(played.verdict),
       visible(played.shown.difference.value().message));
  return k_exit_fell_short;
}

int play(const PlayArguments& arguments) {
  const auto spec = std::make_shared<const Spec>(load_game_lab(arguments.lab));
  const ComputerOptions computer = computer_options(arguments);
  // Named after its file, because the cases of one folder need different names.
  Game game{spec, visible_line(fs::path(arguments.record).stem().string()), arguments.players};
  for (std::size_t i = 0; i < game.players.size(); ++i) {
    if (!trim(game.players[i]).empty()) continue;
    game.players[i] = computer.plays.at(i) ? fmt::format("Computer (level {})", computer.level)
                                           : fmt::format("Player {}", i + 1);
  }
  std::optional<LinuxBuilt> program;
  if (!arguments.program.empty()) {
    std::error_code error;
    if (fs::equivalent(arguments.record, arguments.program, error))
      throw InputError(arguments.record + ": --record would overwrite the program");
    program = build_submission(arguments.program, *spec);
  }
  Recorder recorder(arguments.record, arguments.lab, game);
  return program ? play_and_judge(*program, *spec, recorder) : play_reference(*spec, computer, recorder);
}

}  // namespace

void add_play_command(Command& root) {
  auto arguments = std::make_shared<PlayArguments>();
  Command command = root.subcommand("play", "Play a lab's game, and record it");
  command.text("--lab", "NAME|FILE", arguments->lab, "A built-in lab or a spec file",
               Command::Need::required);
  command.text("--record", "FILE", arguments->record, "Save the game as a case, after every move");
  command.text("--program", "PATH", arguments->program, "Play a student's program in place of the reference");
  command.text("--player1", "NAME", arguments->players[0], "The first player's name, for the recording");
  command.text("--player2", "NAME", arguments->players[1], "The second player's name");
  command.choice("--computer", {"1", "2", "both"}, arguments->computer, "Which player the computer is");
  command.integer("--level", arguments->level, 1, k_top_level,
                  "The computer's strength, from 1 to 5 (default 5)");
  command.number("--think", arguments->seconds, 0.001, 3600,
                 "The most seconds the computer takes a move (default 1)");
  command.footer(
      "Example:\n  fourcheck play --lab find-four --computer 2 --level 3 --player1 Ada --record game.yaml");
  command.on_run([arguments] { return play(*arguments); });
}

}  // namespace fourcheck
