#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <unordered_map>

#include "textbook_search.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using reference::Board;
using reference::Rules;
using reference::Size;

/// Visits each position that can arise on a 4x4 board once, and holds the solver to its minimax value.
class SmallBoardWalk {
 public:
  explicit SmallBoardWalk(const Rules& rules) : rules_(rules), solver_(Solver::create(rules, {4, 4})) {
    visit(0);
  }

  std::unordered_map<std::uint32_t, int> values;
  int finished = 0;
  int mistakes = 0;

 private:
  int visit(std::uint32_t key, bool is_won = false) {
    if (const auto known = values.find(key); known != values.end()) return known->second;
    if (is_won || board_.is_board_full()) {
      ++finished;
      return values[key] = is_won ? -1 : 0;
    }
    const Advice advice = solver_->advise(board_, k_ample_seconds, k_any_depth);
    std::array<int, 4> by_column = {-2, -2, -2, -2};
    for (int column = 0; column < 4; ++column) {
      if (!board_.has_room(column)) continue;
      const int player = board_.player_to_move();
      const int row = board_.insert_chip(column, player);
      by_column[column] = -visit(key | static_cast<std::uint32_t>(player) << (8 * column + 2 * row),
                                 board_.is_win_state({row, column}, rules_));
      board_.remove_chip(column);
    }
    const Proof proof = solver_->prove(board_, k_ample_seconds);
    const int best = *std::max_element(by_column.begin(), by_column.end());
    if (advice.outlook != outlook_of_value(best) || by_column.at(advice.column) != best) ++mistakes;
    if (proof.outlook != advice.outlook || (best >= 0 && by_column.at(proof.column) != best)) ++mistakes;
    return values[key] = best;
  }

  Rules rules_;
  Board board_{{4, 4}};
  std::unique_ptr<Solver> solver_;
};

TEST(Solver, AgreesWithBruteForceOnEveryFourByFourPositionWithDiagonals) {
  const SmallBoardWalk walk({.diagonals = true});
  EXPECT_EQ(walk.values.size(), 161'029);
  EXPECT_EQ(walk.values.at(0), 0);
  EXPECT_EQ(walk.mistakes, 0);
}

TEST(Solver, AgreesWithBruteForceOnEveryFourByFourPositionWithoutDiagonals) {
  const SmallBoardWalk walk({.diagonals = false});
  EXPECT_GT(walk.values.size(), 161'029);  // Games go on that a diagonal would have ended.
  EXPECT_EQ(walk.mistakes, 0);
}

TEST(Solver, SeesWhatBruteForceSeesWithEveryWidthOfBitboardAndLengthOfLine) {
  constexpr int k_depth = 3;
  Random random(7);
  // These fill one width of bitboard exactly, or only just need the next.
  for (const Size size : {Size{7, 8}, {4, 13}, {15, 8}, {42, 3}, {63, 11}, {46, 15}, {199, 21}}) {
    int decided = 0;
    for (int round = 0; round < (size.cells() > 600 ? 6 : 18); ++round) {
      const Rules rules{.connect = 3 + round % 3, .diagonals = round % 2 == 0};
      Board board(size);
      // The last columns hold the highest bits.
      quiet_moves(board, rules, random.between(4, 20), std::max(0, size.columns - 6), random);
      const Advice advice = Solver::create(rules, size)->advise(board, k_ample_seconds, k_depth);
      TextbookSearch brute(rules, board);
      const int value = brute.value(board, k_depth);
      decided += value != 0 ? 1 : 0;
      SCOPED_TRACE(testing::Message() << size.rows << "x" << size.columns << ", round " << round);
      // The search may prove more than it was asked to, as it sees two moves past its last.
      const int deeper =
          advice.outlook == Outlook::unknown || value != 0 ? value : brute.value(board, k_depth + 2);
      EXPECT_EQ(advice.outlook, deeper == 0 ? Outlook::unknown : outlook_of_value(deeper));
      EXPECT_GE(brute.value_of_move(board, advice.column, k_depth), value);
    }
    EXPECT_GT(decided, 0);
  }
}

TEST(Solver, BlocksAThreatEvenWithNoTime) {
  Board board({25, 25});
  for (const int column : {24, 0, 24, 0, 24}) board.insert_chip(column, board.player_to_move());
  EXPECT_EQ(Solver::create({}, board.size())->advise(board, 0, k_any_depth).column, 24);
}

TEST(Solver, EachOfTheLowerLevelsBeatsTheOneBelowIt) {
  const Rules rules{.diagonals = true};
  for (const int level : {2, 3, 4}) {
    int lead = 0;
    for (int round = 0; round < 14; ++round) {
      Board board({6, 7});
      board.insert_chip(round / 2, 1);
      const std::array solvers = {Solver::create(rules, board.size()), Solver::create(rules, board.size())};
      for (bool is_won = false; !is_won && !board.is_board_full();) {
        const int is_weaker = (board.chip_count() + round) % 2;
        const int column =
            computer_move(*solvers[is_weaker], board, rules, level - is_weaker, k_ample_seconds);
        is_won = board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules);
        if (is_won) lead += is_weaker != 0 ? -1 : 1;
      }
    }
    EXPECT_GT(lead, 0) << "level " << level;
  }
}

TEST(Solver, SeesALineOfAnyLength) {
  Board board({4, 30});
  for (int column = 0; column < 23; ++column) {
    for (const int player : {1, 2}) board.insert_chip(column + (column < 11 ? 0 : 1), player);
  }
  const Advice advice = Solver::create({.connect = 24}, board.size())->advise(board, k_ample_seconds, 1);
  EXPECT_EQ(std::pair(advice.outlook, advice.column), std::pair(Outlook::win, 11));
}

TEST(Solver, TheTopLevelWinsWhatIsWonAndPutsALossOffForAsLongAsItCan) {
  const Rules rules{.diagonals = true};
  Random random(3);
  int long_losses = 0;
  for (int round = 0; round < 400 && long_losses < 3; ++round) {
    Board board({4, 5});
    quiet_moves(board, rules, 8, 0, random);
    TextbookSearch textbook(rules, board);
    if (textbook.value(board) != -1) continue;
    int moves_to_lose = 2;
    while (textbook.value(board, moves_to_lose) == 0) moves_to_lose += 2;
    long_losses += moves_to_lose > 8 ? 1 : 0;
    const auto solver = Solver::create(rules, board.size());
    const int loser = board.player_to_move();
    int column = computer_move(*solver, board, rules, k_top_level, k_ample_seconds);
    if (moves_to_lose > 2) {
      EXPECT_EQ(textbook.value_of_move(board, column, moves_to_lose - 2), 0);
    }
    while (!wins_at_once(board, column, rules)) {
      board.insert_chip(column, board.player_to_move());
      ASSERT_FALSE(board.is_board_full());
      column = computer_move(*solver, board, rules, k_top_level, k_ample_seconds);
    }
    EXPECT_NE(board.player_to_move(), loser);
  }
  EXPECT_EQ(long_losses, 3);
}

}  // namespace
}  // namespace fourcheck
