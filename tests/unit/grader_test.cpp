#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

using namespace reference;

std::vector<Finding> findings_of_kind(const Report& report, FindingKind kind) {
  std::vector<Finding> found = report.findings;
  std::erase_if(found, [&](const Finding& finding) { return finding.kind != kind; });
  return found;
}

bool review_says(const Report& report, std::string_view words) {
  return contains(join(report.review, "\n"), words);
}

bool wins_across_only(Console& /*console*/, const Board& board, Cell cell) {
  return board.run_through(cell, k_across).length >= 4;
}

/// Makes the program miss wins in a column, in the runs that `when` picks.
void miss_columns(FakePlatform& fake, const std::function<bool(Console&)>& when) {
  fake.program.is_win = [&fake, when](Console& console, const Board& board, Cell cell) {
    return board.is_win_state(cell, fake.spec.lab.rules) &&
           (wins_across_only(console, board, cell) || !when(console));
  };
}

TEST(Grader, GivesARightProgramFullMarksInEveryLab) {
  for (const std::string lab : {"connect-four", "connect-four-classic", "find-four"}) {
    const FakePlatform fake("extends: " + lab);
    const Report report = fake.grade();
    EXPECT_EQ(report.score, 100) << lab;
    EXPECT_TRUE(report.strict_would_pass) << lab;
    EXPECT_TRUE(report.findings.empty() && report.review.empty()) << lab;
    EXPECT_EQ(report.speed, "shared") << lab;
  }
}

TEST(Grader, PlaysFewGamesFreshUnlessItIsCold) {
  FakePlatform warm;
  warm.options.extra_games = 200;
  EXPECT_GT(warm.grade().games_played, 200);
  EXPECT_LT(warm.games[Speed::fresh], 10);

  FakePlatform cold;
  cold.options.cold = true;
  const Report report = cold.grade();
  EXPECT_EQ(report.speed, "fresh");
  EXPECT_EQ(cold.games, (std::map<Speed, int>{{Speed::fresh, report.games_played}}));
}

TEST(Grader, ShowsAWrongProgramItsShortestFailingGame) {
  FakePlatform fake;
  fake.program.is_win = wins_across_only;
  const Report report = fake.grade();
  EXPECT_EQ(report.logic, Verdict::wrong_answer);
  EXPECT_LT(report.score.value(), 100);
  const std::vector<Finding> missed = findings_of_kind(report, FindingKind::missed_win);
  ASSERT_EQ(missed.size(), 1U);
  EXPECT_EQ(join(missed[0].inputs, " "), "4 4 0 1 0 1 0 1 0");
  EXPECT_EQ(report.speed, "shared");
  EXPECT_TRUE(report.review.empty());
}

TEST(Grader, ChargesOtherWordsToFormatAlone) {
  FakePlatform fake;
  fake.program.lab.dialogue.win = "Player {player} won the game!!\n";
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::wrong_format);
  EXPECT_EQ(report.logic, Verdict::pass);
  for (const GroupScore& group : report.groups)
    EXPECT_EQ(group.score < group.max_score, group.name == group::k_format) << group.name;
}

TEST(Grader, DeductsOnceForACrashAfterTheEnding) {
  FakePlatform fake;
  fake.program.on_game_over = [](Console& console) { console.crash({.line = 7, .message = "NameError"}); };
  const Report report = fake.grade();
  EXPECT_EQ(report.score, 95);
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].line, 7);
}

TEST(Grader, PlaysAgainPastUndefinedBehaviour) {
  FakePlatform fake;
  fake.on_build = [&](const BuildOptions& build) {
    fake.program.on_move = [stops = !build.runs_past_undefined](Console& console, const Board&) {
      if (stops) console.crash({.kind = Fault::Kind::undefined, .line = 3, .message = "overflow"});
    };
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.score, 95);
  EXPECT_EQ(findings_of_kind(report, FindingKind::undefined_behaviour).size(), 1U);
}

TEST(Grader, StepsDownUntilFreshRunsAgree) {
  for (const auto& [sound, name] : {std::pair(Speed::forked, "forked"), std::pair(Speed::fresh, "fresh")}) {
    FakePlatform fake;
    miss_columns(fake, [sound = sound](Console& console) { return console.speed < sound; });
    const Report report = fake.grade();
    EXPECT_EQ(report.speed, name);
    EXPECT_EQ(report.score, 100) << name;
    EXPECT_TRUE(report.findings.empty() && report.review.empty()) << name;
  }
}

TEST(Grader, ChargesWhatFailsOnlyInAFreshProcess) {
  FakePlatform fake;
  fake.program.on_game_over = [](Console& console) {
    if (console.speed == Speed::fresh) console.crash({.message = "NameError"});
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.speed, "fresh");
  EXPECT_EQ(report.score, 95);
}

TEST(Grader, CallsAProgramFlakyThatFailsOnlySometimes) {
  FakePlatform fake;
  int wins = 0;
  miss_columns(fake, [&](Console&) { return ++wins % 2 == 0; });
  const Report report = fake.grade();
  EXPECT_LT(report.score.value(), 100);
  EXPECT_FALSE(findings_of_kind(report, FindingKind::flaky).empty());
  EXPECT_TRUE(review_says(report, "does not always do the same thing"));
}

TEST(Grader, KeepsAFailureThatOneFreshRunShowed) {
  FakePlatform fake;
  bool has_crashed = false;
  fake.program.on_start = [&](Console& console) {
    if (!std::exchange(has_crashed, true)) console.crash({.message = "unlucky"});
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::crash);
  EXPECT_EQ(findings_of_kind(report, FindingKind::flaky).size(), 1U);
}

TEST(Grader, LeavesTimeForEachPassAfterASlowOne) {
  // Each warm pass would use all the time there is, and hides a mistake that only the last one can show.
  FakePlatform fake("{extends: connect-four, limits: {total_seconds: 100}}");
  fake.options.extra_games = 200;
  fake.program.on_start = [](Console& console) {
    const bool is_warm_game = console.task == Task::play && console.speed != Speed::fresh;
    console.spend(is_warm_game ? 1 : 0.001);
    if (is_warm_game) console.crash({.message = "left over from the last game"});
  };
  fake.program.is_win = wins_across_only;
  const Report report = fake.grade();
  EXPECT_EQ(report.speed, "fresh");
  EXPECT_GT(report.games_played, 200);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_LT(report.score.value(), 100);
  EXPECT_TRUE(report.review.empty());
}

TEST(Grader, ScoresASlowProgramOnWhatItPlayed) {
  FakePlatform fake("{extends: connect-four, limits: {total_seconds: 100}}");
  fake.options.extra_games = 10'000;
  fake.program.on_size = [](Console& console, Size&) { console.spend(0.5); };
  const Report report = fake.grade();
  EXPECT_EQ(report.score, 100);
  EXPECT_LT(report.games_played, 200);
  EXPECT_TRUE(review_says(report, "Every case was tried"));
  EXPECT_LE(fake.clock, 100);
}

TEST(Grader, StopsByAnEarlierDeadlineAndSaysSo) {
  FakePlatform fake("{extends: connect-four, limits: {total_seconds: 1000}}");
  fake.options.extra_games = 500;
  fake.program.on_size = [](Console& console, Size&) { console.spend(0.5); };
  EXPECT_TRUE(fake.examine(Deadline(fake, 100)).was_cut_short);
  EXPECT_LE(fake.clock, 100);
  EXPECT_FALSE(fake.examine().was_cut_short);
}

TEST(Grader, GivesNoScoreIfTimeRunsOutBeforeACaseIsReached) {
  for (const Task slow : {Task::play, Task::call}) {
    FakePlatform fake("{extends: connect-four, limits: {total_seconds: 10}}");
    fake.program.on_start = [&](Console& console) { console.spend(console.task == slow ? 3 : 0); };
    const Report report = fake.grade();
    EXPECT_EQ(report.verdict, Verdict::timeout);
    EXPECT_EQ(report.score, std::nullopt);
    EXPECT_TRUE(review_says(report, "not reached"));
    EXPECT_LE(fake.clock, 10);
  }
}

TEST(Grader, GivesUpOnAProgramThatHangsFromTheStart) {
  FakePlatform fake;
  fake.program.on_size = [](Console& console, Size&) { console.hang(); };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::timeout);
  EXPECT_EQ(report.games_played, 3);
  EXPECT_TRUE(review_says(report, "hangs at the start"));
  EXPECT_EQ(fake.games, (std::map<Speed, int>{{Speed::fresh, 4}}));
}

TEST(Grader, AHangCostsOnlyTheCasesThatReachIt) {
  FakePlatform fake;
  fake.program.on_move = [](Console& console, const Board& board) {
    if (board.is_board_full()) console.hang();
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::timeout);
  for (const GroupScore& group : report.groups) {
    if (group.name == group::k_draws) {
      EXPECT_EQ(group.score, 0);
    } else {
      EXPECT_GT(group.score, 0) << group.name;
    }
  }
}

TEST(Grader, ACompileErrorScoresNothing) {
  FakePlatform fake;
  fake.on_build = [](const BuildOptions&) { throw CompileError("It does not compile.", "a.py", 4, "log"); };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::compile_error);
  EXPECT_EQ(report.score, 0);
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].line, 4);
  EXPECT_EQ(report.findings[0].actual, "log");
}

TEST(Grader, CompilingThatUsesUpTheTimeGivesNoScore) {
  FakePlatform fake;
  fake.on_build = [&](const BuildOptions& build) {
    fake.clock += fake.spec.limits.total_seconds;
    build.deadline.throw_if_passed();
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::timeout);
  EXPECT_EQ(report.score, std::nullopt);
}

TEST(Grader, HoldsNothingAgainstAStudentAfterItsOwnError) {
  FakePlatform fake;
  fake.program.is_win = wins_across_only;
  fake.program.on_start = [](Console& console) {
    if (console.task == Task::call) throw GraderError("the disk is full");
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.verdict, Verdict::grader_error);
  EXPECT_EQ(report.error, "the disk is full");
  EXPECT_EQ(report.score, std::nullopt);
  EXPECT_TRUE(report.findings.empty() && report.cases.empty());
}

}  // namespace
}  // namespace fourcheck
