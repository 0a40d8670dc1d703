#include "solver/prover.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "replay/crew.hpp"
#include "solver/follow_up.hpp"
#include "solver/solver.hpp"
#include "textbook_search.hpp"

namespace fourcheck {
namespace {

using reference::Board;
using reference::Rules;
using reference::Size;

constexpr auto k_never = std::chrono::steady_clock::time_point::max();

std::string name_game(const Rules& rules, Size size) {
  return testing::PrintToString(std::tuple(size.rows, size.columns, rules.connect, rules.diagonals));
}

/// Plays moves after which nobody can win at once, until so many cells are free or no such move is found.
void play_calmly(Board& board, const Rules& rules, int free_cells, Random& random) {
  std::vector<int> open;
  for (int column = 0; column < board.columns(); ++column) {
    if (board.has_room(column)) open.push_back(column);
  }
  for (int tries = 0; board.size().cells() - board.chip_count() > free_cells && tries < 300; ++tries) {
    const int column = random.pick(open);
    if (!board.has_room(column) || wins_at_once(board, column, rules)) continue;
    board.insert_chip(column, board.player_to_move());
    if (winning_column(board, rules)) board.remove_chip(column);
  }
}

/// Full but for the top right corner, in a pattern with no three in a line.
Board with_free_corner(Size size, Size corner) {
  Board board(size);
  for (int column = 0; column < size.columns; ++column) {
    const int height = size.rows - (column < size.columns - corner.columns ? 0 : corner.rows);
    for (int row = 0; row < height; ++row) board.insert_chip(column, 1 + (column / 2 + row) % 2);
  }
  return board;
}

/// Calls `check` with the last positions of random games, and a textbook search for them.
template <typename Check>
void for_endgames(const Rules& rules, Size size, int games, const Check& check) {
  constexpr int k_most_free_cells = 11;
  SCOPED_TRACE(name_game(rules, size));
  Random random(size.cells() + rules.connect);
  for (int game = 0; game < games; ++game) {
    Board board = size.cells() <= 42
                      ? Board(size)
                      : with_free_corner(size, {std::min(size.rows, 4), std::min(size.columns, 5)});
    play_calmly(board, rules, k_most_free_cells, random);
    TextbookSearch textbook(rules, board);
    for (int free = k_most_free_cells; free > 0; --free) {
      play_calmly(board, rules, free, random);
      if (size.cells() - board.chip_count() == free) check(board, textbook);
    }
  }
}

void expect_true_proof(const Proof& proof, Board& board, TextbookSearch& textbook) {
  const int value = textbook.value(board);
  ASSERT_EQ(proof.outlook, outlook_of_value(value));
  if (value >= 0) {
    ASSERT_TRUE(board.has_room(proof.column));
    ASSERT_EQ(textbook.value_of_move(board, proof.column), value);
  }
}

TEST(Prover, OutOfTimeStillNamesAColumnThatIsProvenToHold) {
  const Rules rules{.diagonals = true};
  const auto patient = Prover::create(rules, {5, 6});
  Random random(5);
  int held = 0;
  for (int game = 0; game < 300 && held < 3; ++game) {
    Board board({5, 6});
    play_calmly(board, rules, 22, random);
    const Proof proof = Prover::create(rules, board.size())->prove(board, {});
    if (!proof.holds) continue;
    ++held;
    board.insert_chip(proof.column, board.player_to_move());
    EXPECT_LT(patient->prove(board, k_never).outlook, Outlook::win);
  }
  EXPECT_GT(held, 0);
}

TEST(Prover, AgreesWithTheTextbookOnEverySizeAndRuleSet) {
  std::map<Outlook, int> seen;
  const auto compare = [&](const Rules& rules, Size size, int games) {
    const auto prover = Prover::create(rules, size);
    for_endgames(rules, size, games, [&](Board& board, TextbookSearch& textbook) {
      const Proof proof = prover->prove(board, k_never);
      expect_true_proof(proof, board, textbook);
      ++seen[proof.outlook];
    });
  };
  for (const bool diagonals : {false, true}) {
    for (const Size size : {Size{1, 9},
                            {9, 1},
                            {2, 6},
                            {3, 4},
                            {4, 3},
                            {3, 5},
                            {4, 5},
                            {5, 4},
                            {5, 5},
                            {5, 6},
                            {6, 5},
                            {6, 7}}) {
      for (const int connect : {2, 3, 4, 5}) compare({.connect = connect, .diagonals = diagonals}, size, 3);
    }
    // These fill one width of bitboard exactly, or only just need the next.
    for (const Size size : {Size{7, 8}, {4, 13}, {63, 1}, {15, 8}, {42, 3}, {25, 25}, {46, 15}, {199, 21}}) {
      for (const int connect : {3, 4})
        compare({.connect = connect, .diagonals = diagonals}, size, size.cells() > 999 ? 1 : 2);
    }
  }
  for (const Outlook outlook : {Outlook::loss, Outlook::draw, Outlook::win}) EXPECT_GT(seen[outlook], 100);
}

TEST(Prover, TheFollowUpStrategyDeniesOnlyWhatIsOutOfReach) {
  // By whether the height is odd, whether the free cells are, and the goal.
  std::set<std::tuple<int, int, Goal>> denied;
  for (const Size size : {Size{4, 5}, {5, 4}, {5, 5}, {6, 4}, {5, 7}, {6, 7}}) {
    for (const Rules& rules : {Rules{.diagonals = true}, Rules{}, Rules{.connect = 3}}) {
      const BoardMap<std::uint64_t> map(rules, size);
      for_endgames(rules, size, 20, [&](Board& board, TextbookSearch& textbook) {
        const auto position = map.load(board);
        if (any_bit(position.their_threats & position.playable)) return;
        for (const Goal goal : {Goal::draw, Goal::win}) {
          if (!follow_up_denies(map, position, goal)) continue;
          EXPECT_LT(textbook.value(board), goal == Goal::win ? 1 : 0);
          denied.emplace(size.rows % 2, map.free_cells(position) % 2, goal);
        }
      });
    }
  }
  EXPECT_EQ(denied.size(), 8);
}

TEST(Prover, FindsThePublishedValuesOfEmptyBoards) {
  for (const auto& [size, value] : {std::pair{Size{4, 5}, Outlook::draw},
                                    {{4, 6}, Outlook::loss},
                                    {{5, 5}, Outlook::draw},
                                    {{7, 4}, Outlook::draw}}) {
    EXPECT_EQ(Prover::create({.diagonals = true}, size, crew_of(2))->prove(Board(size), k_never).outlook,
              value);
  }
}

TEST(Prover, SeveralWorkersProveWhatOneDoes) {
  const Rules rules{.diagonals = true};
  const auto alone = Prover::create(rules, {6, 7});
  int shared = 0;
  const Crew counted{3, [&](const auto& work) {
                       ++shared;
                       crew_of(3).run(work);
                     }};
  const auto together = Prover::create(rules, {6, 7}, counted);
  Random random(5);
  for (int round = 0; round < 25; ++round) {
    Board board({6, 7});
    play_calmly(board, rules, 31, random);
    const Proof proof = together->prove(board, k_never);
    ASSERT_EQ(proof.outlook, alone->prove(board, k_never).outlook);
    if (proof.outlook == Outlook::loss) continue;
    board.insert_chip(proof.column, board.player_to_move());
    ASSERT_EQ(reversed(alone->prove(board, k_never).outlook), proof.outlook);
  }
  EXPECT_GT(shared, 5);
}

TEST(Prover, ASearchThatRanOutOfTimeLeavesNothingUntrue) {
  const auto prover = Prover::create({.diagonals = true}, {4, 6});
  int tries = 1;
  Proof proof;
  while ((proof = prover->prove(Board({4, 6}), {})).outlook == Outlook::unknown && tries < 100'000) ++tries;
  EXPECT_GT(tries, 5);
  EXPECT_EQ(proof.outlook, Outlook::loss);
}

}  // namespace
}  // namespace fourcheck
