// Who sees a repair, and how it is shown, stored and rescored.
#include <gtest/gtest.h>

#include "course/dashboard.hpp"
#include "course/rescore.hpp"
#include "disk/labs.hpp"
#include "judge/score.hpp"
#include "report/feedback.hpp"
#include "report/github.hpp"
#include "report/gradescope.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "report/repair.hpp"
#include "report/tap.hpp"
#include "report/terminal.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string diff_with(const std::string& hunks) {
  return "--- a/src/game.c\n+++ b/src/game.c\n" + hunks;
}

Report report_with_repair(const std::string& hunks = "@@ -7 +7 @@\n-broken();\n+mended();\n") {
  Report report{.verdict = Verdict::wrong_answer,
                .cases = {{"row", "wins", Verdict::wrong_answer}, {"row", "format", Verdict::wrong_format}}};
  apply_score(load_lab("connect-four"), report);
  report.repair = {.diff = diff_with(hunks), .score = 93.25};
  return report;
}

std::string changes_in(const std::string& hunks) {
  const std::string text = repair_as_text(report_with_repair(hunks));
  return text.substr(text.find("src/game.c\n") + 10);
}

TEST(RepairView, StudentsGetItOnlyIfTheSpecSaysSo) {
  const Spec spec = load_lab("connect-four");
  const reference::Rules& rules = spec.lab.rules;
  for (const bool for_students : {false, true}) {
    Report report = report_with_repair();
    report.repair->for_students = for_students;
    const Report shown = student_view(report);
    for (const std::string& text :
         {feedback_page(spec, report, {}), results_of(report, rules, k_gradescope_results, {}),
          report_to_json(shown), report_to_junit(shown, rules), report_to_tap(shown, rules, {}),
          github_summary(shown, rules, {}), report_for_terminal(shown, rules, Palette())}) {
      EXPECT_EQ(contains(text, "mended();"), for_students) << text;
      EXPECT_EQ(contains(text, "93.25"), for_students);
    }
  }
}

TEST(RepairView, WhoeverAsksGetsItUnlessItIsHidden) {
  Report report = report_with_repair();
  EXPECT_FALSE(view_with_repair(report).repair.value().for_students);
  report.repair->hidden = true;
  EXPECT_FALSE(view_with_repair(report).repair);
}

TEST(RepairView, TellsNothingOfHiddenCases) {
  Report report = report_with_repair();
  report.repair->verdict = Verdict::crash;
  report.repair->failed_cases = {{"secret", "wins", Verdict::crash, true},
                                 {"open", "format", Verdict::wrong_format}};
  const std::string json = report_to_json(view_with_repair(report));
  EXPECT_TRUE(contains(json, "\"open\""));
  for (const char* secret : {"secret", "crash"}) EXPECT_FALSE(contains(json, secret)) << secret;
}

TEST(RepairView, GradescopeWithholdsItsScoresWithTheTotal) {
  Report report = report_with_repair();
  report.repair->for_students = true;
  report.cases[0].hidden = true;
  const std::string results = results_of(report, {}, k_gradescope_results, {.hidden_visibility = "hidden"});
  EXPECT_TRUE(contains(results, "mended();") && !contains(results, "93.25"));
}

TEST(RepairView, NumbersLinesAsTheStudentsFileDoes) {
  EXPECT_EQ(changes_in("@@ -1,5 +1,6 @@\n \ta\r\n \tb\r\n \tc\r\n+\tnew\r\n \td\r\n-\t\te\r\n+\te\r\n"
                       "@@ -20 +21 @@\n-\tx\x1b\n\\ No newline at end of file\n+\t\xe9\n"),
            R"(
      3 | c
   +    | new
      4 | d
   -  5 |     e
   +    | e
        :
   - 20 | x\x1b
   +    | é
)");
}

TEST(RepairView, TellsCodeFromHeadersAndShowsAChangeOfTabs) {
  EXPECT_EQ(changes_in("@@ -3 +3 @@\n--- i;\n+++ i;\n"), "\n   -  3 | -- i;\n   +    | ++ i;\n");
  EXPECT_EQ(changes_in("@@ -3 +3 @@\n-\tx\n+    x\n"), "\n   -  3 | \\tx\n   +    |     x\n");
}

TEST(RepairView, JsonKeepsUtf8ExactlyAndIsAlwaysSafeToPrint) {
  const Report report = report_with_repair("@@ -1 +1 @@\n-\té\x1b\xc2\x9b\x7f\r\n+\t😀\r\n");
  const std::string json = report_to_json(report);
  EXPECT_EQ(visible(json), json);
  EXPECT_EQ(report_from_json(json, "").repair.value().diff, report.repair->diff);
  const std::string latin = report_to_json(report_with_repair("@@ -1 +1 @@\n-caf\xe9\n+x\n"));
  EXPECT_TRUE(contains(report_from_json(latin, "").repair.value().diff, "-café\n"));
}

TEST(RepairView, IsRescoredFromItsOwnFailures) {
  Spec spec = load_lab("connect-four");
  spec.rubric = {{"wins", 70}, {"format", 30}};
  spec.deductions = {{Flaw::handout_game, 50}};
  Report report = report_with_repair();
  report.flaws = {{Flaw::handout_game}};
  report.repair->failed_cases = {report.cases[1]};
  reprice(spec, report);
  EXPECT_EQ(report.score, 0);
  EXPECT_EQ(report.repair->score, 70);
  EXPECT_EQ(report.repair->failed_cases[0].max_score, 30);
}

TEST(RepairView, AClassCountsRepairsAndKeepsItsScores) {
  ClassResults results;
  ClassTally tally(results);
  tally.add({}, report_with_repair("@@ -1 +1 @@\n-</script>\n+x\n"));
  tally.add({}, student_view(report_with_repair()));
  EXPECT_TRUE(contains(class_to_json(results), "\"repairs\": 1,"));
  EXPECT_EQ(results.students[0].raw_score, 0);
  EXPECT_TRUE(contains(dashboard_data(results), R"(["removed",1,"\u003c/script>",false])"));
}

}  // namespace
}  // namespace fourcheck
