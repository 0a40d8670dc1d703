#include "replay/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "replay/crew.hpp"

namespace fourcheck {
namespace {

constexpr double k_seconds_a_game = 6;

/// A mistake needs proof on both sides. A win in one move is its own proof.
JudgedMove judge_move(const reference::Board& board, int played, const JudgedPosition& position,
                      const Timeline& game) {
  JudgedMove judged{.move = board.chip_count() + 1,
                    .before = position.outlook,
                    .after = position.columns[played].value_or(Outlook::unknown)};
  const bool won_the_game = judged.move == game.last_step() && !game.winning_runs.empty();
  const std::optional<int> win = won_the_game ? std::nullopt : winning_column(board, game.rules);
  judged.wins_at_once = win.has_value();
  judged.exact = win || (judged.before != Outlook::unknown && judged.after != Outlook::unknown);
  if (judged.exact && (win || judged.after != judged.before)) {
    judged.quality = judged.before == Outlook::win ? Quality::missed_win : Quality::losing;
    judged.better = win ? win : position.best_column();
  }
  return judged;
}

/// "1-3, 7 and 9-12".
std::string exact_moves(const std::vector<JudgedMove>& moves) {
  Strings ranges;
  for (std::size_t first = 0; first < moves.size(); ++first) {
    if (!moves[first].exact) continue;
    std::size_t last = first;
    while (last + 1 < moves.size() && moves[last + 1].exact) ++last;
    ranges.push_back(first == last ? std::to_string(first + 1) : fmt::format("{}-{}", first + 1, last + 1));
    first = last;
  }
  return join_prose(ranges, "and");
}

std::string describe_unproven_move(const JudgedMove& judged) {
  if (judged.after == Outlook::loss)
    return "After it the other player can force a win; the best move was not proven in the time.";
  if (judged.after == Outlook::draw) return "It holds the draw; the best move was not proven in the time.";
  if (judged.before == Outlook::unknown) return "Whether this move is a mistake was not proven in the time.";
  return fmt::format("A {} could be forced; whether this move keeps it was not proven in the time.",
                     name_of(judged.before));
}

std::string describe_sound_move(const JudgedMove& judged) {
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
  const ThinkingTime time = seconds_a_move
                                ? ThinkingTime{*seconds_a_move * (game.last_step() + 1), *seconds_a_move}
                                : ThinkingTime{k_seconds_a_game, k_seconds_a_game};
  std::vector<int> columns(game.moves.size());
  std::ranges::transform(game.moves, columns.begin(), &reference::Cell::column);
  const auto solver = Solver::create(game.rules, game.size, crew_of_this_machine());
  Analysis analysis{
      {}, judge_positions(*solver, game.rules, game.size, columns, time), time.seconds_a_position};

  reference::Board board(game.size);
  for (const int played : columns) {
    analysis.moves.push_back(judge_move(board, played, analysis.positions[board.chip_count()], game));
    board.insert_chip(played, board.player_to_move());
  }
  return analysis;
}

std::string describe(const JudgedMove& judged, const Timeline& game) {
  const std::string better =
      judged.better ? fmt::format("column {}", *judged.better + game.rules.first_column) : "another column";
  if (judged.move == game.last_step() && !game.winning_runs.empty()) return "It wins the game.";
  if (!judged.exact) return describe_unproven_move(judged);
  std::string text = describe_sound_move(judged);
  if (judged.quality == Quality::missed_win) {
    text = fmt::format("Missed win: {} {}", better, judged.wins_at_once ? "wins at once" : "forces a win");
    if (judged.after == Outlook::win) text += ", though this move wins later";
    if (judged.after == Outlook::draw) text += ", and this move only draws";
    if (judged.after == Outlook::loss) text += ", and this move loses";
  } else if (judged.quality == Quality::losing) {
    text = fmt::format("Losing move: the other player can now force a win; {} holds the draw", better);
  }
  return text + " (exact).";
}

std::string analysis_text(const Analysis& analysis, const Timeline& game) {
  const std::vector<JudgedMove>& moves = analysis.moves;
  if (moves.empty()) return "Analysis\n  There is no move to judge.\n";
  std::string text;
  for (const JudgedMove& judged : moves) {
    // Where the game turned is worth a line, also when nobody can be blamed for it.
    if (judged.quality != Quality::sound || (!judged.exact && judged.after == Outlook::loss))
      text += fmt::format("  {} {}\n", game.caption(judged.move), describe(judged, game));
  }
  if (std::ranges::count(moves, Quality::sound, &JudgedMove::quality) == std::ssize(moves))
    text += "  No missed win or losing move was found.\n";
  const auto exact = std::ranges::count_if(moves, &JudgedMove::exact);
  if (exact == std::ssize(moves)) return "Analysis\n" + text + "  Every judgement is exact.\n";
  return fmt::format("Analysis\n{}  {}; --think {:g} gives the search more time.\n", text,
                     exact == 0 ? "No move was proven sound or a mistake"
                                : fmt::format("Exact for {} {}, and the rest are not proven",
                                              exact == 1 ? "move" : "moves", exact_moves(moves)),
                     std::min(k_most_seconds_a_move, std::ceil(2 * analysis.most_seconds_a_move)));
}

}  // namespace fourcheck
