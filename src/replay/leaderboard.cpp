#include "replay/leaderboard.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "disk/labs.hpp"
#include "replay/read.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "viewer/timeline.hpp"

namespace fourcheck {
namespace {

using reference::Result;

/// A folder may also hold the spec that its recordings name.
bool is_recording(const fs::path& path) {
  const std::string name = lower(path.filename().string());
  if (name.starts_with('.') || name == "fourcheck.yaml" ||
      !(name.ends_with(".yaml") || name.ends_with(".yml")))
    return false;
  try {
    const YamlNode document = load_yaml(path);
    return !document.is_map() ||
           (document.find("extends") == nullptr && document.find("dialogue") == nullptr);
  } catch (const InputError&) {
    return true;  // It is named when it is read for its games.
  }
}

std::set<fs::path> files_at(const fs::path& path, Strings& problems) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().filename().string().starts_with('.')) entry.disable_recursion_pending();
    if (entry->is_regular_file(ignored) && is_recording(entry->path())) files.insert(entry->path());
  }
  if (error) problems.push_back(path.string() + ": " + error.message());
  return files;
}

class Tally {
 public:
  explicit Tally(const std::string& lab) : reader_(lab) {
    reader_.on_wrong_result = [this](const std::string& problem) {
      board_.problems.push_back(problem + "; the moves count");
    };
  }

  void add_path(const fs::path& path) {
    for (const fs::path& file : files_at(path, board_.problems)) {
      std::error_code error;
      const fs::path real = fs::weakly_canonical(file, error);
      if (!seen_.insert(error ? file : real).second) continue;
      noting_problems([&] {
        for (const GameEntry& entry : reader_.read(file.string()))
          noting_problems([&] { add_game(entry.load(), file); });
      });
    }
  }

  Leaderboard finish(Ranking ranking) {
    const auto merit = [&](const Standing& player) {
      const long elo = std::lround(player.elo);
      return std::tuple(ranking == Ranking::elo ? elo : 0, player.wins, player.draws, -player.losses, elo);
    };
    std::vector<Standing>& standings = board_.standings;
    for (const auto& [key, player] : players_) standings.push_back(player);
    std::ranges::stable_sort(standings, std::greater(), merit);
    for (std::size_t i = 0; i < standings.size(); ++i) {
      const bool is_level = i > 0 && merit(standings[i]) == merit(standings[i - 1]);
      standings[i].rank = is_level ? standings[i - 1].rank : static_cast<int>(i) + 1;
    }
    return board_;
  }

 private:
  void noting_problems(const std::function<void()>& work) {
    try {
      work();
    } catch (const InputError& error) {
      board_.problems.push_back(visible_line(reference::fill_in(error.what(), "\n", " "), 1000) +
                                " (left out)");
    }
  }

  Standing& player_named(const std::string& name) {
    return players_.try_emplace(lower(name), Standing{name}).first->second;
  }

  void add_game(const Game& game, const fs::path& file) {
    const Timeline played(game.spec->lab, game.inputs, game.players);
    if (played.result == Result::unfinished) {
      ++board_.unfinished;
      return;
    }
    if (lower(played.players[0]) == lower(played.players[1])) {
      throw InputError(fmt::format("{}: {} plays both sides", file.string(), quote(played.players[0])));
    }
    Standing& first = player_named(played.players[0]);
    Standing& second = player_named(played.players[1]);
    double score = 0.5;
    if (played.result == Result::draw) {
      ++first.draws;
      ++second.draws;
    } else {
      const bool first_won = played.result == Result::player_1;
      ++(first_won ? first : second).wins;
      ++(first_won ? second : first).losses;
      score = first_won ? 1 : 0;
    }
    const double change = k_elo_step * (score - 1 / (1 + std::pow(10, (second.elo - first.elo) / 400)));
    first.elo += change;
    second.elo -= change;
    ++board_.games;
  }

  GameReader reader_;
  Leaderboard board_;
  std::map<std::string, Standing> players_;
  std::set<fs::path> seen_;
};

}  // namespace

Leaderboard rank_players(const Strings& paths, const std::string& lab, Ranking ranking) {
  Tally tally(lab);
  for (const std::string& path : paths) tally.add_path(path);
  return tally.finish(ranking);
}

std::string leaderboard_table(const Leaderboard& board) {
  int width = display_width("Player");
  for (const Standing& player : board.standings) width = std::max(width, display_width(player.name));
  const auto row = [&](const auto& rank, const std::string& name, const auto&... figures) {
    return fmt::format("{:>4}  {}{}{:>7}{:>6}{:>7}{:>8}{:>6}\n", rank, name,
                       std::string(width - display_width(name), ' '), figures...);
  };
  std::string table = row("Rank", "Player", "Games", "Wins", "Draws", "Losses", "Elo");
  for (const Standing& player : board.standings) {
    table += row(player.rank, player.name, player.games(), player.wins, player.draws, player.losses,
                 std::lround(player.elo));
  }
  table += "\n" + count_of(board.games, "game") + " counted";
  if (board.unfinished > 0) table += ", " + count_of(board.unfinished, "unfinished game") + " left out";
  return table + ".\n";
}

}  // namespace fourcheck
