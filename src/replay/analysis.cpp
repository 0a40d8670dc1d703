#include "replay/analysis.hpp"

#include <fmt/format.h>

namespace fourcheck {
namespace {

using reference::Result;

constexpr double k_seconds_a_game = 6;
constexpr double k_most_seconds_a_move = 1;

Outlook reversed(Outlook outlook) {
  if (outlook == Outlook::win) return Outlook::loss;
  return outlook == Outlook::loss ? Outlook::win : outlook;
}

bool wins_at_once(reference::Board board, int column, const reference::Rules& rules) {
  return board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules);
}

/// A mistake needs proof on both sides, or the advice might lose too. A win in one move is its own proof.
void grade(JudgedMove& judged, int played) {
  judged.exact =
      judged.wins_at_once || (judged.before != Outlook::unknown && judged.after != Outlook::unknown);
  if (!judged.exact || judged.better == played || judged.before == Outlook::loss) return;
  if (judged.wins_at_once || (judged.before == Outlook::win && judged.after != Outlook::win)) {
    judged.quality = Quality::missed_win;
  } else if (judged.after == Outlook::loss) {
    judged.quality = Quality::losing;
  }
}

/// "1-3, 7 and 9-12".
std::string exact_moves(const std::vector<JudgedMove>& analysis) {
  Strings ranges;
  for (std::size_t first = 0; first < analysis.size(); ++first) {
    if (!analysis[first].exact) continue;
    std::size_t last = first;
    while (last + 1 < analysis.size() && analysis[last + 1].exact) ++last;
    ranges.push_back(first == last ? std::to_string(first + 1) : fmt::format("{}-{}", first + 1, last + 1));
    first = last;
  }
  return join_prose(ranges, "and");
}

std::string describe_sound_move(const JudgedMove& judged) {
  if (!judged.exact && judged.after == Outlook::loss)
    return "The other player can now force a win; whether any move held was not settled in the time";
  if (!judged.exact) return "No mistake was found in the time";
  if (judged.after == Outlook::win) return "It keeps the win";
  return judged.after == Outlook::draw ? "It keeps the draw" : "Against best play the game was already lost";
}

}  // namespace

std::string_view name_of(Quality quality) {
  constexpr std::array<std::string_view, 3> names = {"ok", "missed-win", "losing-move"};
  return names.at(static_cast<std::size_t>(quality));
}

Analysis analyze(const Timeline& game, std::optional<double> seconds_a_move) {
  if (game.size.cells() == 0) return {};
  const double seconds =
      seconds_a_move.value_or(std::min(k_most_seconds_a_move, k_seconds_a_game / (game.last_step() + 1)));
  const auto solver = Solver::create(game.rules, game.size);
  reference::Board board(game.size);
  for (const reference::Cell cell : game.moves) board.insert_chip(cell.column, board.player_to_move());

  Outlook for_next_player = game.result == Result::draw ? Outlook::draw : Outlook::loss;
  if (game.result == Result::unfinished)
    for_next_player = solver->advise(board, seconds, k_any_depth).outlook;

  // Backwards, because what is learnt of late positions helps to solve the earlier ones.
  std::vector<JudgedMove> analysis(game.moves.size());
  std::vector<JudgedPosition> positions(game.moves.size() + 1);
  const auto judge_position = [&](Outlook outlook) {
    JudgedPosition& position = positions[board.chip_count()] = {outlook};
    position.columns.resize(board.columns());
    if (board.chip_count() == game.last_step() && game.result != Result::unfinished) return;
    for (int column = 0; column < board.columns(); ++column) {
      if (!board.has_room(column)) continue;
      position.columns[column] = outlook == Outlook::loss ? outlook : Outlook::unknown;
      if (wins_at_once(board, column, game.rules)) position.columns[column] = Outlook::win;
    }
  };
  judge_position(for_next_player);
  for (int move = game.last_step(); move >= 1; --move) {
    const int played = game.moves[move - 1].column;
    board.remove_chip(played);
    JudgedMove& judged =
        analysis[move - 1] = {.move = move, .after = reversed(for_next_player), .better = played};
    if (wins_at_once(board, played, game.rules)) {
      judged.before = Outlook::win;
    } else {
      // A move that wins proves the position won; all that is left to look for is a win on the spot.
      const Advice advice = solver->advise(board, seconds, judged.after == Outlook::win ? 1 : k_any_depth);
      judged.before = judged.after == Outlook::win ? Outlook::win : advice.outlook;
      judged.wins_at_once = wins_at_once(board, advice.column, game.rules);
      if (judged.after != Outlook::win || judged.wins_at_once) judged.better = advice.column;
      const bool is_the_proven_move = advice.column == played && advice.outlook != Outlook::unknown;
      if (judged.before == Outlook::loss || is_the_proven_move) judged.after = judged.before;
    }
    grade(judged, played);
    for_next_player = judged.before;
    judge_position(judged.before);
    if (judged.before != Outlook::unknown) positions[move - 1].columns[judged.better] = judged.before;
    if (judged.after != Outlook::unknown) positions[move - 1].columns[played] = judged.after;
  }
  return {analysis, positions};
}

std::string describe(const JudgedMove& judged, const Timeline& game) {
  const int better = judged.better + game.rules.first_column;
  if (judged.move == game.last_step() && !game.winning_runs.empty()) return "It wins the game.";
  std::string text = describe_sound_move(judged);
  if (judged.quality == Quality::missed_win) {
    text = fmt::format("Missed win: column {} {}", better,
                       judged.wins_at_once ? "wins at once" : "forces a win");
    if (judged.after == Outlook::win) text += ", though this move wins later";
    if (judged.after == Outlook::draw) text += ", and this move only draws";
    if (judged.after == Outlook::loss) text += ", and this move loses";
  } else if (judged.quality == Quality::losing) {
    text = fmt::format("Losing move: the other player can now force a win; column {} holds the draw", better);
  }
  return text + (judged.exact ? " (exact)." : " (estimate).");
}

std::string analysis_text(const Analysis& whole, const Timeline& game) {
  const std::vector<JudgedMove>& analysis = whole.moves;
  std::string text;
  for (const JudgedMove& judged : analysis) {
    // Where the game turned is worth a line, also when nobody can be blamed for it.
    if (judged.quality != Quality::sound || (!judged.exact && judged.after == Outlook::loss))
      text += fmt::format("  {} {}\n", game.caption(judged.move), describe(judged, game));
  }
  if (std::ranges::count(analysis, Quality::sound, &JudgedMove::quality) == std::ssize(analysis))
    text += "  No missed win or losing move was found.\n";
  const auto exact = std::ranges::count_if(analysis, &JudgedMove::exact);
  if (exact == std::ssize(analysis)) return "Analysis\n" + text + "  Every judgement is exact.\n";
  return fmt::format("Analysis\n{}  {}; --think gives the search more time.\n", text,
                     exact == 0 ? "Every judgement is an estimate"
                                : fmt::format("Exact for {} {}, and estimates for the rest",
                                              exact == 1 ? "move" : "moves", exact_moves(analysis)));
}

}  // namespace fourcheck
