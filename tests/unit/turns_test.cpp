// A run is cut into turns, and the turns are read.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "judge/cut.hpp"
#include "judge/judge.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// x wins in column 0 with move 7. The lines before the moves are the two sizes.
const Strings k_column_win = {"4", "4", "0", "1", "0", "1", "0", "1", "0"};
constexpr std::size_t k_size_lines = 2;

Outcome run_of(const Session& game) {
  Outcome outcome;
  for (const Piece& piece : game.transcript().pieces) {
    if (piece.kind == PieceKind::input) outcome.reads.push_back(outcome.output.size());
    if (piece.kind != PieceKind::input) outcome.output += game.transcript().text(piece);
  }
  return outcome;
}

TEST(Turns, AreCutWhereEachLineWasTaken) {
  const Lab lab = load_lab("connect-four").lab;
  const Session game = play(lab, k_column_win);
  const Turns turns = cut(game, run_of(game), {});
  ASSERT_EQ(turns.all.size(), k_column_win.size() + 1);
  EXPECT_EQ(turns.all[0], (Turn{{}, lab.dialogue.question(Subject::rows)->prompt}));
  EXPECT_EQ(turns.all[1], (Turn{{"4"}, lab.dialogue.question(Subject::columns)->prompt}));
  EXPECT_TRUE(turns.all.back().printed.ends_with("Player 1 won the game!\n"));
}

TEST(Turns, HoldAllTheOutputWhateverPlacesAProgramClaims) {
  const Lab lab = load_lab("connect-four").lab;
  const Session game = play(lab, k_column_win);
  for (const std::vector<std::size_t>& reads : std::vector<std::vector<std::size_t>>{
           {}, std::vector<std::size_t>(9, 0), {9, 8, 7}, {1, 2, SIZE_MAX - 1, SIZE_MAX}}) {
    Outcome outcome = run_of(game);
    outcome.reads = reads;
    std::string whole;
    for (const Turn& turn : cut(game, outcome, {}).all) whole += turn.printed;
    EXPECT_EQ(whole, outcome.output);
  }
}

struct Departure {
  int move;
  std::string right;
  std::string wrong;
  Lapse lapse;
};

TEST(Turns, ShowTheSameFirstLapseHoweverTheyAreCut) {
  const Lab lab = load_lab("connect-four").lab;
  const Session game = play(lab, k_column_win);
  const std::string win = "Player 1 won the game!\n";
  for (const auto& [move, right, wrong, lapse] : std::vector<Departure>{
           {7, win, "The winner is player 1", Lapse::none},
           {3, "x o - -", "x - o -", Lapse::wrong_board},
           {5, "Player 2: Which column would you like to choose? ", win, Lapse::false_win},
           {5, "Player 2: Which column would you like to choose? ", "It is a draw.\n", Lapse::false_draw},
           {7, win, "Player 2 won the game!\n", Lapse::wrong_winner},
           {7, win, "Draw. Nobody wins.\n", Lapse::draw_for_win},
           {7, win, "", Lapse::silent_ending}}) {
    Turns turns = cut(game, run_of(game), {});
    turns.all.resize(k_size_lines + move + 1);
    turns.all.back().printed = fill_in(turns.all.back().printed, right, wrong);
    Outcome pasted;
    for (const Turn& turn : turns.all) pasted.output += turn.printed;
    for (const Turns& some : {turns, cut(game, pasted, {})}) {
      const LogicReading logic = read(game, some, {}).logic;
      EXPECT_EQ(logic.lapse, lapse) << wrong;
      EXPECT_EQ(logic.move, move) << wrong;
    }
  }
}

TEST(Turns, AskingTheWrongPlayerIsNotAWrongBoard) {
  const Lab lab = load_lab("connect-four").lab;
  const Session game = play(lab, {"4", "4", "0", "1"});
  Turns turns = cut(game, run_of(game), {});
  turns.all[3].printed = fill_in(turns.all[3].printed, "Player 2", "Player 1");
  turns.all[4].printed = fill_in(turns.all[4].printed, "x o - -", "x x - -");
  EXPECT_EQ(read(game, turns, {}).logic.lapse, Lapse::wrong_player);
}

}  // namespace
}  // namespace fourcheck
