#include <gtest/gtest.h>

#include "course/final_grade.hpp"
#include "course/policy.hpp"

namespace fourcheck {
namespace {

std::vector<double> totals_of(const Grade& grade) {
  std::vector<double> totals;
  for (const GradeStep& step : grade.steps) totals.push_back(step.total);
  return totals;
}

TEST(FinalGrade, TakesItsStepsInOneOrder) {
  const Grade grade = final_grade({.tests = 40,
                                   .repaired = 90,
                                   .repair_penalty = 20,
                                   .shared = {{"Wrong wording", 5}},
                                   .by_hand = {{"style", 20, 15}},
                                   .lateness = {true, 1, 10},
                                   .adjustment = 2.5});
  EXPECT_EQ(totals_of(grade), (std::vector<double>{40, 90, 70, 75, 60, 75, 65, 67.5}));
  EXPECT_EQ(grade.score, 67.5);
  EXPECT_EQ(grade.late_penalty, 10);
  EXPECT_EQ(grade.adjustment, 0.8 * 35 + 2.5);
}

TEST(FinalGrade, OnlyAnAdjustmentLeadsPastFullMarksAndNothingBelowZero) {
  EXPECT_EQ(final_grade({.tests = 95, .shared = {{"a", 10}}}).score, 100);
  EXPECT_EQ(final_grade({.tests = 95, .shared = {{"a", 10}, {"b", -10}}}).score, 95);
  EXPECT_EQ(final_grade({.tests = 95, .adjustment = 10}).score, 105);
  EXPECT_EQ(final_grade({.tests = 5, .adjustment = -10}).score, 0);
  const Grade late = final_grade({.tests = 5, .lateness = {true, 3, 30}, .adjustment = 4});
  EXPECT_EQ(late.score, 4);
  EXPECT_EQ(late.late_penalty, 5);
}

TEST(FinalGrade, AScoreOrAnExcuseReplacesAllArithmetic) {
  GradeFacts facts{.tests = 60, .by_hand = {{"style", 10}}, .lateness = {true, 1, 10}, .given_score = 85};
  EXPECT_EQ(final_grade(facts).score, 85);
  EXPECT_EQ(final_grade(facts).late_penalty, 0);
  facts.excused = true;
  EXPECT_TRUE(final_grade(facts).excused);
  EXPECT_EQ(final_grade(facts).score, std::nullopt);
}

TEST(FinalGrade, WhatIsNotKnownIsNeverAZero) {
  EXPECT_EQ(final_grade({.adjustment = 5}).score, std::nullopt);
  EXPECT_EQ(final_grade({.tests = 100, .is_in_doubt = true}).score, std::nullopt);
  EXPECT_EQ(final_grade({.tests = 100, .by_hand = {{"style", 10, 0}, {"notes", 5}}}).score, std::nullopt);
  EXPECT_EQ(final_grade({.tests = 0, .has_program = false, .by_hand = {{"style", 10}}}).score, 0);
}

TEST(ClassMistakes, OneFaultyLineCountsOnceAndOnlyWhatAFixLeavesOutlastsIt) {
  Report report{.score = 50};
  report.findings = {{.kind = FindingKind::crash, .mistake = "game", .file = "a.py", .line = 7},
                     {.kind = FindingKind::function, .mistake = "the same line", .file = "a.py", .line = 7},
                     {.kind = FindingKind::function, .mistake = "mended", .cases = {"insert"}},
                     {.kind = FindingKind::function, .mistake = "left", .cases = {"print"}}};
  report.repair = Repair{.failed_cases = {{.name = "print"}}};
  ClassResults results;
  ClassTally(results).add({}, report);
  Strings found;
  for (const OwnMistake& own : results.students.at(0).mistakes)
    found.push_back(results.mistakes[own.position].title + (own.outlasts_repair ? " outlasts" : ""));
  EXPECT_EQ(found, (Strings{"game", "mended", "left outlasts"}));
}

/// One student, who has 60 from the tests and one mistake, and what staff decide about them.
class Staff : public testing::Test {
 protected:
  Staff() {
    results_.mistakes.push_back({"A gap wins", 1});
    results_.students.push_back({.student = {"7", "Mina"},
                                 .files = "first",
                                 .verdict = Verdict::wrong_answer,
                                 .raw_score = 60,
                                 .file = "a.py",
                                 .mistakes = {{0}}});
  }

  /// The change's id is `who`.
  void decide(const std::string& who, const std::string& key, const EditValues& values,
              const Strings& replaces = {}) {
    const std::string student = key.starts_with("mistake-") ? k_whole_class : "7";
    policy_.ledger.add({who, who, "", {{student, key, values, stored().files, replaces}}});
  }

  StudentResult& stored() { return results_.students[0]; }

  const StudentResult& result() {
    policy_.apply(results_);
    return stored();
  }

  Policy policy_{LateRule({}, {"", 10})};
  ClassResults results_;
};

TEST_F(Staff, DecisionsThatDidNotKnowOfEachOtherHoldTheGradeUntilOneIsKept) {
  decide("ana", "grade", {{"score", "70"}, {"reason", "oral"}});
  decide("ben", "grade", {{"score", "80"}, {"reason", "paper"}});
  EXPECT_EQ(result().grade.score, std::nullopt);
  EXPECT_EQ(result().review(),
            Strings{"Two decisions conflict: ana has a score of 70; ben has a score of 80."});
  decide("lead", "grade", {{"score", "80"}, {"reason", "paper"}}, {"ana", "ben"});
  EXPECT_EQ(result().grade.score, 80);
  EXPECT_EQ(result().review(), Strings{});
  EXPECT_EQ(policy_.ledger.history("7").size(), 3U);
}

TEST_F(Staff, TheSameDecisionTwiceIsNoConflictAndCountsOnce) {
  decide("ana", "grade", {{"adjust", "5"}, {"reason", "one"}});
  decide("ben", "grade", {{"adjust", "5"}, {"reason", "another"}});
  EXPECT_EQ(result().grade.score, 65);
  EXPECT_EQ(result().grade.reason, "one; another");
}

TEST_F(Staff, ATakingBackConflictsWithAChangeMadeMeanwhile) {
  decide("ben", "grade", {{"adjust", "9"}}, {"first"});
  decide("ana", "grade", {}, {"first"});
  decide("first", "grade", {{"adjust", "5"}});
  EXPECT_TRUE(result().has_conflict());
  EXPECT_EQ(policy_.ledger.standing("7", "grade").entries.size(), 2U);
}

TEST_F(Staff, AConflictOverWordsHoldsThemBackAndNotTheGrade) {
  decide("ana", "comment/a", {{"text", "Good."}});
  decide("ben", "comment/a", {{"text", "Bad."}});
  EXPECT_TRUE(result().grade.comments.empty());
  EXPECT_TRUE(result().has_conflict());
  EXPECT_EQ(result().grade.score, 60);
}

TEST_F(Staff, NewFilesReopenWhatWasSettled) {
  stored().student.doubts = {"Whose is it?"};
  EXPECT_EQ(result().grade.score, std::nullopt);
  decide("ana", "stands/" + result().concerns.at(0).key, {{"reason", "asked her"}});
  decide("ben", "reviewed", {{"done", "yes"}});
  EXPECT_EQ(result().grade.score, 60);
  EXPECT_EQ(result().concerns.at(0).settled_by, "asked her");
  EXPECT_EQ(result().progress, ReviewProgress::reviewed);
  stored().files = "second";
  EXPECT_EQ(result().grade.score, std::nullopt);
  EXPECT_EQ(result().review().size(), 2U);
  EXPECT_EQ(result().progress, ReviewProgress::changed_since);
}

TEST_F(Staff, AScoreOutlivesNewFilesAndAnAcceptedFixDoesNot) {
  stored().repair = Repair{.score = 100};
  decide("ana", "grade", {{"repair", "15"}, {"reason", "a colon"}});
  EXPECT_EQ(result().grade.score, 85);
  stored().files = "second";
  EXPECT_EQ(result().grade.score, std::nullopt);
  decide("ben", "grade", {{"score", "90"}, {"reason", "oral"}}, {"ana"});
  stored().files = "third";
  EXPECT_EQ(result().grade.score, 90);
  EXPECT_EQ(result().review(), Strings{"The override (a score of 90) was made for other files than these."});
}

TEST_F(Staff, AChangeForAMistakeFollowsTheMistake) {
  decide("ana", "mistake-points/A gap wins", {{"points", "10"}, {"reason", "unclear"}});
  EXPECT_EQ(result().grade.steps.back().text, "10 added for everyone with “A gap wins”");
  stored().mistakes[0].hidden = true;
  EXPECT_EQ(result().grade.steps.back().text, "10 added for everyone with a fault that hidden cases show");
  EXPECT_EQ(result().grade.score, 70);
  stored().mistakes.clear();
  EXPECT_EQ(result().grade.score, 60);
}

TEST_F(Staff, AnAcceptedFixIsNotPaidForItsMistakeAgain) {
  stored().repair = Repair{.score = 100};
  decide("ana", "mistake-points/A gap wins", {{"points", "10"}, {"reason", "unclear"}});
  decide("ben", "grade", {{"repair", "20"}, {"reason", "one line"}});
  EXPECT_EQ(result().grade.score, 80);
  stored().mistakes[0].outlasts_repair = true;
  EXPECT_EQ(result().grade.score, 90);
}

TEST_F(Staff, PointsThatConflictHoldTheGradeAndAreNotCalledEmpty) {
  policy_.hand_graded = {{"style", 10}};
  EXPECT_TRUE(result().grade.awaits_hand_points);
  decide("ana", "points/style", {{"points", "8"}});
  decide("ben", "points/style", {{"points", "6"}});
  EXPECT_EQ(result().grade.score, std::nullopt);
  EXPECT_FALSE(result().grade.awaits_hand_points);
}

TEST_F(Staff, PointsKeepTheirShareWhenAnItemsWorthChanges) {
  policy_.hand_graded = {{"style", 10}};
  decide("ana", "points/style", {{"points", "8"}, {"of", "10"}});
  EXPECT_EQ(result().grade.score, 54 + 8);
  policy_.hand_graded = {{"style", 40}};
  EXPECT_EQ(result().grade.score, 36 + 32);
  policy_.hand_graded = {};
  EXPECT_EQ(result().review(), Strings{"8 of 10 for style was given, but the spec no longer has that item."});
}

TEST_F(Staff, DaysLateAreForOneHandInAndAnExtensionForAny) {
  decide("ana", "lateness", {{"days_late", "0"}, {"reason", "the server was down"}});
  stored().files = "second";
  EXPECT_EQ(result().grade.score, std::nullopt);
  decide("ben", "lateness", {{"extension", "2"}, {"reason", "ill"}}, {"ana"});
  stored().files = "third";
  EXPECT_EQ(result().grade.score, 60);
}

TEST_F(Staff, ALateRuleAndAnAdjustmentAreSeparateDecisions) {
  stored().student.marked_late = true;
  decide("ana", "grade", {{"adjust", "5"}, {"reason", "in lab"}});
  EXPECT_EQ(result().grade.score, 55);
  decide("ben", "lateness", {{"extension", "waive"}, {"reason", "ill"}});
  EXPECT_EQ(result().grade.score, 65);
}

}  // namespace
}  // namespace fourcheck
