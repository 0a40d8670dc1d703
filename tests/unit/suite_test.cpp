#include "suite/suite.hpp"
#include "disk/labs.hpp"
#include "run/linux_platform.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "suite/calls.hpp"
#include "suite/lookalikes.hpp"
#include "suite/shrink.hpp"

namespace fourcheck {
namespace {

using namespace reference;

std::vector<Strings> games_in(const std::vector<GameSet>& sets, const std::string& only_group = "") {
  std::vector<Strings> games;
  for (const GameSet& set : sets) {
    for (std::size_t i = 0; i < set.count && (only_group.empty() || set.group == only_group); ++i)
      games.push_back(set.game(i));
  }
  return games;
}

const Spec& connect_four() {
  static const Spec spec = load_lab("connect-four");
  return spec;
}

const std::vector<GameSet>& aimed() {
  static const std::vector<GameSet> sets = aimed_games(LinuxPlatform(), connect_four().lab, 0);
  return sets;
}

TEST(Suite, GamesAreLegalAndEndAsTheirGroupSays) {
  const Lab five_with_diagonals = FakePlatform(
                                      "{extends: connect-four, rules: {connect: 5, diagonals: true, "
                                      "min_side: 5, max_side: 9, first_column: 1}}")
                                      .spec.lab;
  for (const Lab& lab :
       {load_lab("find-four").lab, load_lab("connect-four-classic").lab, five_with_diagonals}) {
    const std::vector<GameSet> sets = aimed_games(LinuxPlatform(), lab, 0);
    for (const GameSet& set : sets) {
      for (const Strings& lines : games_in({set})) {
        const Session game = play(lab, lines);
        ASSERT_EQ(game.transcript().inputs, lines) << set.name;
        const bool is_won = game.result() == Result::player_1 || game.result() == Result::player_2;
        EXPECT_TRUE(set.group != group::k_wins || is_won) << set.name;
        EXPECT_TRUE(set.group != group::k_non_wins || game.result() == Result::unfinished) << set.name;
        EXPECT_TRUE(set.group != group::k_draws || game.result() == Result::draw) << set.name;
        EXPECT_TRUE(!set.aims_at_bad_input || game.result() == Result::unfinished) << set.name;
      }
    }
    for (const char* name : {group::k_wins, group::k_non_wins, group::k_draws, group::k_sizes})
      EXPECT_GT(games_in(sets, name).size(), 20U) << name;
  }
}

TEST(Suite, EveryRowOfFourIsWonAtEachCellByEachPlayer) {
  std::set<std::tuple<int, int, int, int>> won;
  for (const Strings& lines : games_in(aimed(), group::k_wins)) {
    const Session game = play(connect_four().lab, lines);
    const Cell last = game.moves().back();
    const reference::Run run = game.board().run_through(last, k_across);
    if (game.board().size() == Size{6, 6} && run.length == 4)
      won.emplace(last.row, run.first.column, last.column, game.board().at(last));
  }
  EXPECT_EQ(won.size(), 6U * 3 * 4 * 2);
}

/// The cases that hold a game with one of `patterns` before its end, outside the non-wins.
std::set<std::string> cases_that_pass(unsigned patterns, const Spec& spec, long long seed) {
  const Rules& rules = spec.lab.rules;
  std::set<std::string> names;
  for (const GameSet& set :
       build_suite(spec, load_lab_cases(spec), aimed_games(LinuxPlatform(), spec.lab, seed), 0, seed).sets) {
    for (const Strings& lines : set.group == group::k_non_wins ? std::vector<Strings>{} : games_in({set})) {
      const Session game = play(spec.lab, lines);
      Board board(game.board().size());
      for (const Cell cell : game.moves()) {
        board.insert_chip(cell.column, board.player_to_move());
        if (!board.is_win_state(cell, rules) && lookalikes_at(board, cell, rules, patterns) != 0)
          names.insert(set.name);
      }
    }
  }
  return names;
}

TEST(Suite, AFalseWinFailsOtherGroupsOnlyWhereItMust) {
  const Spec spec = load_lab("find-four");
  const std::set<std::string> with_diagonals = {"random games", "the handout's draw, which holds a diagonal"};
  std::set<std::string> unavoidable = {"wins past near misses",
                                       "draws past near misses",
                                       "edges and corners past near misses",
                                       "the handout's win",
                                       "five in a row",
                                       "runs of more than 4",
                                       "player 1 wins along the bottom",
                                       "player 2 wins in a row, from the right",
                                       "player 2 wins in the last column",
                                       "player 2 wins on the last cell",
                                       "the last column of a large board",
                                       "last-cell wins on large boards",
                                       "draws on large boards"};
  unavoidable.insert(with_diagonals.begin(), with_diagonals.end());
  EXPECT_EQ(cases_that_pass(lookalike::avoided, spec, 0), unavoidable);
  for (const long long seed : {0, 1})
    EXPECT_EQ(cases_that_pass(lookalike::diagonal, spec, seed), with_diagonals);
}

TEST(Suite, ValidationGamesAreOnSquareBoardsAndNobodyWins) {
  const Spec spec = load_lab("find-four");
  const Suite suite =
      build_suite(spec, load_lab_cases(spec), aimed_games(LinuxPlatform(), spec.lab, 0), 0, 0);
  const std::vector<Strings> games = games_in(suite.sets, group::k_validation);
  EXPECT_GT(games.size(), 200U);
  for (const Strings& lines : games) {
    const Session game = play(spec.lab, lines);
    EXPECT_EQ(game.board().rows(), game.board().columns()) << join(lines, " ");
    EXPECT_EQ(game.result(), Result::unfinished) << join(lines, " ");
  }
}

TEST(Suite, EveryFunctionIsCalledHoweverLargeTheLabsBoardsAre) {
  for (const char* sizes : {"rows: 13, columns: 13", "min_side: 13"}) {
    const Spec spec = FakePlatform(fmt::format("{{extends: find-four, rules: {{{}}}}}", sizes)).spec;
    const GameSet win =
        make_game_set("a win", group::k_wins, {lines_for(spec.lab, {13, 13}, {0, 0, 1, 1, 2, 2, 3})});
    for (const Role role : {Role::initialize, Role::print, Role::insert, Role::is_win, Role::is_full}) {
      for (const std::vector<GameSet>& games : {std::vector{win}, std::vector<GameSet>{}}) {
        const std::vector<Call> calls = calls_for(role, spec, games, false);
        ASSERT_FALSE(calls.empty()) << sizes;
        for (const Call& call : calls) EXPECT_EQ(call.board.size(), (Size{13, 13})) << sizes;
      }
    }
    EXPECT_EQ(calls_for(Role::is_win, spec, {win}, false).back().board.chip_count(), 7) << sizes;
  }
}

TEST(Suite, TheSeedAloneDecidesTheGames) {
  const Lab& lab = connect_four().lab;
  EXPECT_EQ(games_in(aimed_games(LinuxPlatform(), lab, 0)), games_in(aimed()));
  EXPECT_NE(games_in(aimed_games(LinuxPlatform(), lab, 1)), games_in(aimed()));
  EXPECT_NE(random_game(lab, 0, 7), random_game(lab, 1, 7));
}

TEST(Suite, EveryLabHasAtLeastTwoThousandGames) {
  for (const char* name : {"connect-four", "connect-four-classic"}) {
    const Spec spec = load_lab(name);
    EXPECT_GE(games_in(build_suite(spec, {}, aimed_games(LinuxPlatform(), spec.lab, 0), 0, 0).sets).size(),
              2000U)
        << name;
  }
}

TEST(Suite, InputThatTheHandoutsLeaveOpenIsNotScored) {
  for (const char* line : {"+5", "1_0", " 4", "04"})
    EXPECT_FALSE(is_fair_game(connect_four().lab, {line}, "python")) << line;
  for (const char* line : {"", "99999999999"}) {
    EXPECT_TRUE(is_fair_game(connect_four().lab, {line}, "python")) << line;
    EXPECT_FALSE(is_fair_game(connect_four().lab, {line}, "java")) << line;
  }
  EXPECT_TRUE(is_fair_game(connect_four().lab, {"0", "10", "-1", "abc", "4.5"}, "cpp"));
}

TEST(Suite, CountsEveryPositionOfTheSmallestBoard) {
  std::size_t moves = 0;
  const long long positions =
      for_every_move({}, [&](const std::vector<Call>& batch) { return (moves += batch.size()) > 0; });
  EXPECT_EQ(positions, 164'787);
  EXPECT_EQ(moves, 314'976U);
}

TEST(Shrink, ReachesTheShortestGameWithinItsBudget) {
  const Lab& lab = connect_four().lab;
  int runs = 0;
  ShrinkTarget target{
      [&](const Board& board, Cell cell) { return board.is_win_state(cell, lab.rules); }, {}, 200};
  target.run = [&](const Strings& lines) {
    ++runs;
    return play(lab, lines).result() == Result::player_2 ? std::optional(lines) : std::nullopt;
  };
  const Strings shrunk = shrink(lab, split_words("7 8 0 1 2 3 5 5 7 6 0 6 2 6 7 6"), target, {});
  EXPECT_EQ(shrunk.size(), 2U + 8);
  EXPECT_EQ(play(lab, shrunk).board().size(), (Size{4, 4}));
  EXPECT_LE(runs, 200);
}

}  // namespace
}  // namespace fourcheck
