// Uses only what reference/ offered in version 1.0.0, as a program written then would.
#include <gtest/gtest.h>

#include <sstream>

#include "reference/console.hpp"

namespace reference {
namespace {

Lab lab_of_the_first_release() {
  const Rules rules{3, false, 3, 5, std::nullopt, 1, true, {'A', 'B'}, '.'};
  return {rules,
          {"Hi\n",
           "h? ",
           "w? ",
           "A and B\n",
           "{player}{chip}? ",
           "{player} won\n",
           "Draw\n",
           "NaN\n",
           "{side} under {limit}\n",
           "{side} over {limit}\n",
           "None\n",
           "Full\n",
           "tall",
           "wide",
           {{{"", "{column}", "", ""}}, {"|", "", "", "|"}, {}, "\n"}}};
}

TEST(ReleasedReference, PlaysALabInTheShortForm) {
  const Lab lab = lab_of_the_first_release();
  Session game(lab);
  EXPECT_EQ(&game.lab(), &lab);
  EXPECT_EQ(game.stage(), Stage::height);
  EXPECT_EQ(game.type("2"), Refusal::too_small);
  EXPECT_EQ(game.explain(Refusal::too_small),
            "a side must be at least " + std::to_string(lab.rules.min_side));
  game.type("3");
  EXPECT_EQ(game.stage(), Stage::width);
  EXPECT_EQ(game.type("6"), Refusal::too_large);
  game.type("3");
  EXPECT_EQ(game.stage(), Stage::move);
  EXPECT_EQ(game.type("0"), Refusal::no_such_column);
  EXPECT_EQ(game.refusal_of("4"), Refusal::no_such_column);
  game.type("2");
  EXPECT_EQ(game.transcript().output,
            "Hi\nh? tall under 3\nh? w? wide over 5\nw? 123\n|...|\n|...|\n|...|\n\nA and B\n1A? None\n1A? "
            "123\n|...|\n|...|\n|.A.|\n\n2B? ");
  EXPECT_EQ(BoardPicture(game.board(), lab).text(), print_board(game.board(), lab));
  EXPECT_EQ(for_player(lab.dialogue.move_prompt, 2, lab.rules), "2B? ");
}

TEST(ReleasedReference, PlaysOnStreamsToTheEnd) {
  Lab lab = lab_of_the_first_release();
  lab.rules.validates_input = false;
  const std::vector<std::string> lines = lines_for(lab.rules, {3, 4}, {0, 1, 0, 1, 0});
  EXPECT_EQ(lines, (std::vector<std::string>{"3", "4", "1", "2", "1", "2", "1"}));
  const Session played = play(lab, lines);
  EXPECT_EQ(played.result(), Result::player_1);
  EXPECT_EQ(played.explain(Refusal::game_over), "the game ended with move 5 (player 1 won)");

  Session game(lab);
  std::istringstream in("3\n4\n9\n1\n2\n1\n2\n1\n");
  std::ostringstream out;
  std::ostringstream errors;
  EXPECT_EQ(play_on_console(game, in, out, errors), 2);
  EXPECT_EQ(out.str(), played.transcript().output);
  EXPECT_EQ(errors.str(), "Input line 3 was left out: there is no such column (they run from 1 to 4).\n");
}

}  // namespace
}  // namespace reference
