// A slip in the text fails its own part of the dialogue and no other, and a game is judged up to its ending.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "hosting/notes.hpp"
#include "hosting/screen_clearing.hpp"
#include "judge/judge.hpp"

namespace fourcheck {
namespace {

using namespace reference;

const Lab& talkative_lab() {
  static const Lab lab = load_lab("find-four-2022").lab;
  return lab;
}

Session game_with_every_part() {
  return play(talkative_lab(), split_words("3 4 4 0 1 9 0 1 0 1 0"));
}

struct Slip {
  const char* right;
  const char* wrong;
  Parts parts;
  bool strict = false;
};

TEST(Parts, ASlipFailsOnlyItsOwn) {
  const Session game = game_with_every_part();
  const std::vector<Slip> slips = {
      {"Welcome to", "Welcome To", only(Part::welcome)},
      {"width of board", "width of the board", only(Part::size_prompts)},
      {"|\n", " |\n", only(Part::board)},
      {" _______\n", "", only(Part::board)},
      {"Player 1: x", "Player 1 : x", only(Part::players)},
      {"Player 1: x\nPlayer 2: o\n\n", "", only(Part::players)},
      {"Player 2 - Select", "Player 2: Select", only(Part::move_prompt)},
      {"Column: ", "Column:", only(Part::move_prompt)},
      {"game!", "game", only(Part::win)},
      {"game!", "game!!", only(Part::win)},
      {"no such column!", "No such column!", only(Part::errors)},
      {"column!\n", "column! ", only(Part::errors)},
      {"Column: ", "Column: \n", only(Part::between)},
      {"-\n\n", "-\n", only(Part::between)},
      {"game!\n", "game!\nGoodbye\n", only(Part::between)},
      {"Welcome", "\nWelcome", only(Part::between)},
      {"|\n -------\n\n", " |\n -------\n", only(Part::board) | only(Part::between)},
      {"|\n", "| \n", {}},
      {"|\n", "| \n", only(Part::board), true},
      {"game!\n", "game!", only(Part::win), true},
  };
  for (const Slip& slip : slips) {
    const std::string output = fill_in(game.transcript().output, slip.right, slip.wrong);
    ASSERT_NE(output, game.transcript().output) << slip.right;
    const Judgement judgement = Judge(slip.strict).judge(game, {.output = output});
    EXPECT_EQ(judgement.wrong_parts, slip.parts) << output;
    EXPECT_EQ(judgement.shown_parts, ~(only(Part::draw) | only(Part::questions) | only(Part::turn) |
                                       only(Part::again) | only(Part::goodbye)))
        << output;
  }
}

TEST(Ending, ACrashAfterItSparesTheGameAndOneBeforeItDoesNot) {
  const Session game = game_with_every_part();
  const std::string& whole = game.transcript().output;
  const auto crashing = [&](const std::string& output) {
    return Judge(false).judge(game, {.output = output, .fault = Fault{}}).for_its_case();
  };
  EXPECT_EQ(crashing(whole), Verdict::pass);
  EXPECT_EQ(crashing(fill_in(whole, "won the game", "wins")), Verdict::wrong_format);
  EXPECT_EQ(crashing(whole.substr(0, whole.find("Player 1 won"))), Verdict::crash);
  EXPECT_EQ(crashing(fill_in(whole, "Player 1 won", "Player 2 won")), Verdict::wrong_answer);
  const auto at_a_limit = [&](Exit exit) {
    return Judge(false).judge(game, {.output = whole, .exit = exit}).for_its_case();
  };
  EXPECT_EQ(at_a_limit({Breach::cpu, 1}), Verdict::pass);
  EXPECT_EQ(at_a_limit({Breach::cpu, 0}), Verdict::timeout);
  EXPECT_EQ(at_a_limit({Breach::memory, 1}), Verdict::memory_limit);
}

TEST(Reads, AreKeptInOrderWithinTheOutputAndToTheLinesTyped) {
  std::string notes;
  for (const char* claim : {"-4", "3", "1", "x", "99999999999", "5"})
    notes += std::string(k_note_marker) + "read\t" + claim + "\n";
  Outcome outcome = read_outcome("output", notes);
  clamp_reads(outcome, "a\nb\nc\nd\ne\n");
  EXPECT_EQ(outcome.reads, (std::vector<std::size_t>{0, 3, 3, 3, 6}));
}

TEST(ScreenClearing, IsDroppedAndTheReadsKeepTheirPlaces) {
  Outcome outcome{.output = "\033[H\033[2J\nab\033ccd\033[31me", .reads = {10, 12, 14, 20}};
  drop_screen_clearing(outcome);
  EXPECT_EQ(outcome.output, "abcd\033[31me");
  EXPECT_EQ(outcome.reads, (std::vector<std::size_t>{2, 2, 4, 10}));
  EXPECT_TRUE(outcome.cleared_the_screen);
}

}  // namespace
}  // namespace fourcheck
