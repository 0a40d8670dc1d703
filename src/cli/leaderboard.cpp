#include "replay/leaderboard.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "os/terminal.hpp"
#include "replay/json.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct LeaderboardArguments {
  Strings paths;
  std::string lab;
  std::string ranking;
  std::string json;
};

int show_leaderboard(const LeaderboardArguments& arguments) {
  for (const std::string& path : arguments.paths) {
    std::error_code error;
    if (fs::equivalent(path, arguments.json, error))
      throw InputError(path + ": --json would overwrite this input");
  }
  const Leaderboard board =
      rank_players(arguments.paths, arguments.lab, arguments.ranking == "elo" ? Ranking::elo : Ranking::wins);
  for (const std::string& problem : board.problems) tell("fourcheck: {}\n", visible(problem));
  if (board.games + board.unfinished == 0)
    throw InputError("there is no recording to rank in " + join_prose(arguments.paths, "or"));
  if (!arguments.json.empty()) write_output(arguments.json, leaderboard_json(board));
  if (arguments.json != "-") write_output("-", leaderboard_table(board));
  return k_exit_done;
}

}  // namespace

void add_leaderboard_command(Command& root) {
  auto arguments = std::make_shared<LeaderboardArguments>();
  Command command = root.subcommand("leaderboard", "Rank the players of recorded games");
  command.texts("recordings", "FILE|DIR", arguments->paths, "Recordings, or folders of them",
                Command::Need::required);
  command.choice("--by", {"wins", "elo"}, arguments->ranking, "What to rank by (default wins)");
  command.text("--lab", "NAME|FILE", arguments->lab, "Replay under this lab, whatever the files say");
  command.text("--json", "FILE|-", arguments->json, "Write the ranking as JSON");
  command.on_run([arguments] { return show_leaderboard(*arguments); });
}

}  // namespace fourcheck
