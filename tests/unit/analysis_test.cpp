#include "replay/analysis.hpp"

#include <gtest/gtest.h>

#include <map>

#include "disk/labs.hpp"
#include "textbook_search.hpp"

namespace fourcheck {
namespace {

using Columns = std::vector<std::optional<Outlook>>;

/// Knows only the answers that it is given, by the number of chips, and notes what it is asked.
class ScriptedSolver final : public Solver {
 public:
  Advice advise(const reference::Board&, double, int) override { return {}; }
  std::uint64_t positions_searched() const override { return 0; }
  Proof prove(const reference::Board& board, double seconds) override {
    const bool is_of_the_game = board.chip_count() == filled(board);
    asked.push_back({board.chip_count(), seconds});
    if (is_of_the_game && ++times_asked[board.chip_count()] <= failures) return {};
    return is_of_the_game ? answers[board.chip_count()] : Proof{};
  }

  /// The game is columns 0, 1, 2 and 3.
  std::vector<JudgedPosition> judge(ThinkingTime time = {k_ample_seconds, k_ample_seconds}) {
    return judge_positions(*this, {}, {6, 7}, {0, 1, 2, 3}, time);
  }

  struct Asked {
    int chips;
    double seconds;
  };
  std::map<int, Proof> answers;
  std::vector<Asked> asked;
  int failures = 0;  ///< At each position, before it answers.
  std::map<int, int> times_asked;

 private:
  static int filled(const reference::Board& board) {
    int column = 0;
    while (column < 4 && board.height(column) == 1) ++column;
    return column;
  }
};

std::vector<Outlook> outlooks_of(const std::vector<JudgedPosition>& positions) {
  std::vector<Outlook> outlooks(positions.size());
  std::ranges::transform(positions, outlooks.begin(), &JudgedPosition::outlook);
  return outlooks;
}

TEST(Analysis, ALossProvesTheMoveBeforeItAndNothingEarlier) {
  ScriptedSolver solver;
  solver.answers[4] = {Outlook::loss};
  const auto positions = solver.judge();
  using enum Outlook;
  EXPECT_EQ(outlooks_of(positions), (std::vector{unknown, unknown, unknown, win, loss}));
  EXPECT_EQ(positions[3].best_column(), 3);
  EXPECT_EQ(positions[2].columns, (Columns{unknown, unknown, loss, unknown, unknown, unknown, unknown}));
  EXPECT_EQ(positions[2].best_column(), std::nullopt);
  EXPECT_EQ(positions[4].columns, Columns(7, loss));
}

TEST(Analysis, AProofCarriesForwardsThroughTheMovesThatWerePlayed) {
  ScriptedSolver solver;
  solver.answers[0] = {Outlook::win, 0};
  const auto positions = solver.judge();
  using enum Outlook;
  EXPECT_EQ(outlooks_of(positions), (std::vector{win, loss, win, unknown, unknown}));
  EXPECT_EQ(positions[2].best_column(), std::nullopt);
}

TEST(Analysis, AHardPositionGetsMostOfTheGamesTimeButNoMoreThanAMoves) {
  const auto longest_ask = [](ThinkingTime time) {
    ScriptedSolver solver;
    solver.judge(time);
    EXPECT_EQ(solver.asked.front().chips, 4);
    return std::ranges::max(solver.asked, {}, &ScriptedSolver::Asked::seconds).seconds;
  };
  EXPECT_GT(longest_ask({1000, 1000}), 500);
  EXPECT_LE(longest_ask({1000, 200}), 200);
}

TEST(Analysis, AProofOfTheColumnPlayedAlsoNamesTheNextPositionsBest) {
  ScriptedSolver solver;
  solver.failures = 1;
  solver.answers[4] = {Outlook::win, 5};
  EXPECT_EQ(solver.judge()[4].best_column(), 5);
  EXPECT_EQ(solver.times_asked[4], 2);
}

TEST(Analysis, OnALargeBoardEveryPositionGetsItsShare) {
  ScriptedSolver solver;
  judge_positions(solver, {}, {12, 12}, {0, 1, 2, 3}, {1000, 1000});
  // The first look comes before any position may take more.
  for (int step = 0; step <= 4; ++step) EXPECT_NEAR(solver.asked.at(step).seconds, 160, 10);
}

TEST(Analysis, NamesAMistakeWhoseBetterColumnWasNotFound) {
  const reference::Lab lab = load_lab("connect-four").lab;
  const Timeline game(lab, reference::lines_for(lab, {6, 7}, {0, 1}));
  EXPECT_EQ(describe({1, Quality::losing, true, Outlook::draw, Outlook::loss}, game),
            "Losing move: the other player can now force a win; another column holds the draw (exact).");
  EXPECT_TRUE(
      analysis_text({{{.move = 1}}, {}, 6}, game).ends_with("--think 12 gives the search more time.\n"));
}

TEST(Analysis, JudgesEveryMoveAndColumnOfRandomGamesAsTheTextbookDoes) {
  reference::Lab lab = load_lab("connect-four").lab;
  Random random(11);
  std::map<Quality, int> seen;
  for (int round = 0; round < 40; ++round) {
    lab.rules.diagonals = round % 2 == 0;
    reference::Board board(round % 4 < 2 ? reference::Size{4, 5} : reference::Size{5, 4});
    const std::vector<int> moves = quiet_moves(board, lab.rules, 19 + round % 3, 0, random);
    const Analysis analysis =
        analyze(Timeline(lab, reference::lines_for(lab, board.size(), moves)), k_ample_seconds);
    ASSERT_EQ(analysis.positions.size(), moves.size() + 1);
    TextbookSearch textbook(lab.rules, reference::Board(board.size()));
    // Earlier positions would take the textbook too long.
    for (int move = static_cast<int>(moves.size()); move > 8; --move) {
      board.remove_chip(moves[move - 1]);
      const int before = textbook.value(board);
      const int after = textbook.value_of_move(board, moves[move - 1]);
      const bool could_win_at_once = textbook.value(board, 1) == 1;
      const Quality due = could_win_at_once || (before == 1 && after < 1) ? Quality::missed_win
                          : before == 0 && after == -1                    ? Quality::losing
                                                                          : Quality::sound;
      const JudgedMove& judged = analysis.moves.at(move - 1);
      ASSERT_EQ(std::tuple(judged.quality, judged.before, judged.after, judged.exact),
                std::tuple(due, outlook_of_value(before), outlook_of_value(after), true));
      ASSERT_EQ(textbook.value_of_move(board, judged.better.value_or(moves[move - 1])), before);
      Columns columns(board.columns());
      for (int column = 0; column < board.columns(); ++column) {
        if (board.has_room(column)) columns[column] = outlook_of_value(textbook.value_of_move(board, column));
      }
      ASSERT_EQ(analysis.positions.at(move - 1).columns, columns);
      ++seen[due];
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

}  // namespace
}  // namespace fourcheck
