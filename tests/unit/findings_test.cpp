// A finding says only what is true, and says it once.
#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "report/terminal.hpp"

namespace fourcheck {
namespace {

using namespace reference;

bool wins_across(Console& /*console*/, const Board& board, Cell cell) {
  return board.run_through(cell, k_across).length >= 4;
}

/// With these as the only cases, every game that fails is won in a column.
void play_only_column_wins_at_the_left(FakePlatform& fake) {
  fake.options.cases.clear();
  fake.options.cases_are_chosen = true;
  for (int side = 5; side < 13; ++side) {
    fake.options.cases.push_back({.name = "side " + std::to_string(side),
                                  .group = group::k_wins,
                                  .inputs = lines_for(fake.spec.lab, {side, side}, {0, 1, 0, 1, 0, 1, 0})});
  }
}

TEST(Findings, StateACauseThatAimedGamesConfirm) {
  FakePlatform fake;
  fake.program.is_win = [](Console&, const Board&, Cell) { return false; };
  play_only_column_wins_at_the_left(fake);
  EXPECT_TRUE(contains(fake.grade().findings.at(0).message, "It misses every win:"));
}

TEST(Findings, StateNoCauseThatOnlyHappensToFit) {
  FakePlatform fake;
  fake.program.is_win = [&](Console&, const Board& board, Cell cell) {
    return board.is_win_state(cell, fake.spec.lab.rules) && board.chip_count() != 7;
  };
  play_only_column_wins_at_the_left(fake);
  const Finding finding = fake.grade().findings.at(0);
  EXPECT_EQ(finding.kind, FindingKind::missed_win);
  EXPECT_FALSE(contains(finding.message, "every")) << finding.message;
}

TEST(Findings, AFunctionThatRepeatsAGamesMistakeIsFoldedIntoIt) {
  FakePlatform fake;
  fake.program.is_win = wins_across;
  const Report report = fake.grade();
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].function, "check_if_winner");
  EXPECT_TRUE(has(report.findings[0].cases, "check_if_winner"));
}

TEST(Findings, AFunctionWithAMistakeOfItsOwnIsNot) {
  FakePlatform fake;
  fake.program.is_win = [](Console& console, const Board& board, Cell cell) {
    return console.task == Task::call || wins_across(console, board, cell);
  };
  const Report report = fake.grade();
  ASSERT_EQ(report.findings.size(), 2U);
  EXPECT_EQ(report.findings[0].function, "");
  EXPECT_EQ(report.findings[1].kind, FindingKind::function);
}

TEST(Findings, AProgramThatQuitsIsNotToldThatItsBoardIsWrong) {
  FakePlatform fake;
  fake.program.on_move = [](Console&, const Board& board) {
    if (board.chip_count() == 10) throw Console::Ended();
  };
  const Report report = fake.grade();
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].kind, FindingKind::early_stop);
}

TEST(Findings, TalkOfWinningIsOnlyExtraText) {
  for (const std::string aside :
       {"Try to win next time!\n", "Wins: 1  Draws: 0\n", "Player 1 wins: 0, Player 2 wins: 1\n",
        "Careful, Player 1 could win soon\n"}) {
    FakePlatform fake;
    fake.program.on_game_over = [&](Console& console) { console.print(aside); };
    fake.program.on_move = [&](Console& console, const Board& board) {
      console.print(board.chip_count() == 7 ? aside : "");
    };
    const Report report = fake.grade();
    EXPECT_EQ(report.score, 97.5) << aside;
    EXPECT_EQ(report.findings.size(), 1U) << aside;
  }
}

TEST(Findings, AQuestionAfterAWinInOtherWordsIsNoMissedWin) {
  FakePlatform fake;
  fake.program.lab.dialogue.win = "Well played, Player {player}!\n";
  fake.program.on_game_over = [](Console& console) { console.ask("Play again? "); };
  EXPECT_EQ(fake.grade().logic, Verdict::pass);
}

TEST(Findings, StartingAnotherGameIsNotPlayingOn) {
  FakePlatform fake("extends: connect-four-classic");
  FakeProgram one_game = fake.program;
  fake.program.main = [&](Console& console) {
    one_game.play(console);
    one_game.play(console);
  };
  EXPECT_EQ(fake.grade().logic, Verdict::pass);
}

TEST(Findings, PlayingOnShowsAlsoInAPromptWithoutWords) {
  FakePlatform fake;
  fake.program.lab.dialogue.question(reference::Subject::column)->prompt = "> ";
  fake.program.on_game_over = [](Console& console) { console.ask("> "); };
  EXPECT_EQ(fake.grade().findings.at(0).kind, FindingKind::missed_win);
}

TEST(Findings, TheCaretStandsUnderTheFirstCharacterThatDiffers) {
  for (const auto& [draw, before_caret] :
       std::vector<std::pair<std::string, std::string>>{{"Draw. Nobody Wins.\n", "Draw. Nobody "},
                                                        {"Draw. Nobody wins\n", "Draw. Nobody wins"},
                                                        {"Draw.  Nobody wins.\n", "Draw. "},
                                                        {"Draw. Nobody wins.!\n", "Draw. Nobody wins."},
                                                        {"It is a draw. Nobody wins.\n", ""}}) {
    FakePlatform fake;
    fake.program.lab.dialogue.draw = draw;
    const std::string drawn =
        finding_details(fake.grade().findings.at(0), fake.spec.lab.rules, Palette(false), "");
    EXPECT_TRUE(contains(drawn, "  | " + draw + std::string(4 + before_caret.size(), ' ') + "^\n")) << drawn;
  }
}

}  // namespace
}  // namespace fourcheck
