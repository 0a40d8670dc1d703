#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <map>
#include <unordered_map>

#include "disk/labs.hpp"
#include "replay/analysis.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using reference::Board;
using reference::Rules;
using reference::Size;

/// Long enough that no test depends on the clock.
constexpr double k_ample_seconds = 3000;

Outlook outlook_of(int value) {
  return value > 0 ? Outlook::win : value < 0 ? Outlook::loss : Outlook::draw;
}

/// Plain minimax on the reference's board, which shares no code with the search. A value is 1, 0 or -1
/// for the player to move.
class BruteForce {
 public:
  explicit BruteForce(const Rules& rules) : rules_(rules) {}

  /// 0 stands for all that is not decided within `depth` moves.
  int value(Board& board, int depth) {
    int best = depth == 0 || board.is_board_full() ? 0 : -1;
    for (int column = 0; column < board.columns() && depth > 0 && best < 1; ++column) {
      if (board.has_room(column)) best = std::max(best, value_of_move(board, column, depth));
    }
    return best;
  }

  int value_of_move(Board& board, int column, int depth) {
    const bool wins = board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules_);
    const int result = wins ? 1 : -value(board, depth - 1);
    board.remove_chip(column);
    return result;
  }

 private:
  Rules rules_;
};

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
    const int best = *std::max_element(by_column.begin(), by_column.end());
    if (advice.outlook != outlook_of(best) || by_column.at(advice.column) != best) ++mistakes;
    return values[key] = best;
  }

  Rules rules_;
  Board board_{{4, 4}};
  std::unique_ptr<Solver> solver_;
};

/// Random moves that do not end the game, as many as `count` or until there is none.
std::vector<int> quiet_moves(Board& board, const Rules& rules, int count, int first_column, Random& random) {
  std::vector<int> moves;
  for (int tries = 0; std::ssize(moves) < count && tries < 20 * count; ++tries) {
    const int column = random.between(first_column, board.columns() - 1);
    if (!board.has_room(column)) continue;
    if (board.is_win_state({board.insert_chip(column, board.player_to_move()), column}, rules)) {
      board.remove_chip(column);
    } else {
      moves.push_back(column);
    }
  }
  return moves;
}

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
      BruteForce brute(rules);
      const int value = brute.value(board, k_depth);
      decided += value != 0 ? 1 : 0;
      SCOPED_TRACE(testing::Message() << size.rows << "x" << size.columns << ", round " << round);
      // The search may prove more than it was asked to, as it sees two moves past its last.
      const int deeper =
          advice.outlook == Outlook::unknown || value != 0 ? value : brute.value(board, k_depth + 2);
      EXPECT_EQ(advice.outlook, deeper == 0 ? Outlook::unknown : outlook_of(deeper));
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

TEST(Analysis, JudgesEveryMoveOfRandomGamesAsBruteForceDoes) {
  reference::Lab lab = load_lab("connect-four").lab;
  Random random(11);
  std::map<Quality, int> seen;
  for (int round = 0; round < 60; ++round) {
    lab.rules.diagonals = round % 2 == 0;
    Board board({4, 5});
    const std::vector<int> moves = quiet_moves(board, lab.rules, 19, 0, random);
    const Analysis analysis =
        analyze(Timeline(lab, reference::lines_for(lab, board.size(), moves)), k_ample_seconds);
    BruteForce brute(lab.rules);
    // Earlier positions would take brute force too long.
    for (int move = static_cast<int>(moves.size()); move > 10; --move) {
      board.remove_chip(moves[move - 1]);
      const int before = brute.value(board, 20);
      const int after = brute.value_of_move(board, moves[move - 1], 20);
      const bool could_win_at_once = brute.value(board, 1) == 1;
      const Quality due = could_win_at_once || (before == 1 && after < 1) ? Quality::missed_win
                          : before == 0 && after == -1                    ? Quality::losing
                                                                          : Quality::sound;
      const JudgedMove& judged = analysis.moves.at(move - 1);
      ASSERT_EQ(std::tuple(judged.quality, judged.before, judged.after, judged.exact),
                std::tuple(due, outlook_of(before), outlook_of(after), true));
      ASSERT_EQ(brute.value_of_move(board, judged.better, 20), before);
      ++seen[due];
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

}  // namespace
}  // namespace fourcheck
