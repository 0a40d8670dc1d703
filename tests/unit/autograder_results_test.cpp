#include <gtest/gtest.h>

#include "package/autograder.hpp"
#include "report/autolab.hpp"
#include "report/classroom50.hpp"
#include "report/gradescope.hpp"
#include "report/prairielearn.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::array k_result_formats = {&k_gradescope_results, &k_prairielearn_results, &k_autolab_results,
                                         &k_classroom50_results};

/// One group, in which a case has failed unless it has 100 points.
Report report_earning(double earned, double deducted = 0) {
  const Verdict verdict = earned < k_max_score ? Verdict::wrong_answer : Verdict::pass;
  Report report{.lab = "lab", .verdict = verdict, .score = std::max(earned - deducted, 0.0)};
  report.groups = {{"wins", earned, k_max_score}};
  report.cases = {
      {.name = "across", .group = "wins", .verdict = verdict, .score = earned, .max_score = k_max_score}};
  if (deducted > 0) report.deductions = {{"Out of bounds", deducted, Flaw::out_of_bounds}};
  return report;
}

Json results_as_json(const Report& report, const ResultFormat& format, const ResultOptions& options = {}) {
  return Json::parse(results_of(report, {}, format, options));
}

double sum_of(const Json& tests, const char* key) {
  double sum = 0;
  for (const Json& test : tests) sum += test.at(key).get<double>();
  return sum;
}

TEST(AutograderResults, Classroom50RoundsToTheNearestPointButNeverUpToFullMarks) {
  for (const auto& [earned, points, whole] :
       std::vector<std::tuple<double, double, int>>{{86.49, 100, 86},
                                                    {86.5, 100, 87},
                                                    {99.99, 100, 99},
                                                    {100, 7, 7},
                                                    {75, 10, 8},
                                                    {99, 1, 0},
                                                    {86.77, 10'000, 8677}}) {
    const Json result = results_as_json(report_earning(earned), k_classroom50_results, {points});
    EXPECT_EQ(result["score"].dump(), std::to_string(whole)) << earned;
    EXPECT_EQ(sum_of(result["tests"], "score"), whole);
    EXPECT_EQ(sum_of(result["tests"], "max-score"), points);
  }
}

TEST(AutograderResults, DeductionsCountOnceAndStopAtZero) {
  for (const auto& [earned, score] : {std::pair(76.25, 66.25), std::pair(4.0, 0.0)}) {
    const Report report = report_earning(earned, 10);
    const Json prairielearn = results_as_json(report, k_prairielearn_results);
    EXPECT_DOUBLE_EQ(prairielearn["score"], score / 100);
    EXPECT_DOUBLE_EQ(sum_of(prairielearn["tests"], "points"), score);
    EXPECT_EQ(sum_of(prairielearn["tests"], "max_points"), 100);
    EXPECT_EQ(results_as_json(report, k_classroom50_results)["score"], std::floor(score));
    EXPECT_TRUE(results_of(report, {}, k_autolab_results, {.points = 200})
                    .ends_with("\n\n{\"scores\":{\"Autograded\":" + Json(score * 2).dump() + "}}\n"));
  }
}

TEST(AutograderResults, WorkWithoutAScoreIsNoZero) {
  const Report broken{.verdict = Verdict::grader_error, .error = "for staff"};
  const Report undecided{.verdict = Verdict::missing, .review = {"Two programs."}};
  for (const Report& report : {broken, undecided}) {
    for (const ResultFormat* format : k_result_formats) {
      const std::string results = results_of(report, {}, *format, {});
      EXPECT_TRUE(contains(results, report.error.empty() ? "NOT GRADED. Two programs." : "no fault of your"));
      EXPECT_FALSE(contains(results, "for staff"));
    }
    EXPECT_EQ(results_as_json(report, k_prairielearn_results)["gradable"], false);
    EXPECT_TRUE(results_of(report, {}, k_autolab_results, {}).ends_with(":null}}\n"));
    const Json classroom50 = results_as_json(report, k_classroom50_results);
    EXPECT_EQ(classroom50["status"], "error");
    EXPECT_EQ(classroom50["max-score"], 0);
  }
}

TEST(AutograderResults, WorkToReviewKeepsItsScoreAndSaysWhy) {
  Report report = report_earning(100);
  report.review = {"The tests were cut short"};
  for (const ResultFormat* format : k_result_formats)
    EXPECT_TRUE(contains(results_of(report, {}, *format, {}), report.review[0]));
  EXPECT_EQ(results_as_json(report, k_prairielearn_results)["needs_review"], true);
  const Json classroom50 = results_as_json(report, k_classroom50_results);
  EXPECT_EQ(classroom50["status"], "success");
  EXPECT_EQ(classroom50["tests"].back()["test-name"], "staff should review this");
}

TEST(AutograderResults, SayNothingOfAHiddenCase) {
  Report report = report_earning(50);
  report.cases[0].name = "saffron";
  report.findings = {{.message = "It fails on saffron.", .cases = {"saffron"}}};
  for (const bool is_hidden : {false, true}) {
    report.cases[0].hidden = report.findings[0].hidden = is_hidden;
    for (const ResultFormat* format : k_result_formats)
      EXPECT_EQ(contains(results_of(report, {}, *format, {}), "saffron"), !is_hidden);
  }
}

TEST(AutograderResults, FitThePlatformsLimitsWhateverAProgramPrints) {
  Report report = report_earning(50);
  std::string printed;
  while (printed.size() < 20'000) printed += "\"\"\"\\é\\\n";
  report.findings.assign(30, {.message = printed, .actual = printed});
  report.findings[0].cases = {"across"};
  report.cases.assign(100, report.cases[0]);
  EXPECT_LT(results_of(report, {}, k_prairielearn_results, {}).size(), 1'000'000);
  EXPECT_TRUE(
      contains(results_as_json(report, k_prairielearn_results)["output"].get<std::string>(), "Score: 50"));
  const std::string feedback = results_of(report, {}, k_autolab_results, {});
  EXPECT_LT(feedback.size(), 1'000'000);
  EXPECT_TRUE(is_valid_utf8(feedback));
  EXPECT_LT(results_as_json(report, k_classroom50_results)["release-body"].get<std::string>().size(),
            125'000);
}

TEST(AutograderResults, LoseTheirMiddleBetweenCharacters) {
  for (std::size_t limit = 0; limit < 12; ++limit) EXPECT_TRUE(is_valid_utf8(without_middle("€€€€", limit)));
}

TEST(AutograderResults, AreDueBeforeTheScriptStopsFourcheck) {
  EXPECT_EQ(seconds_for_tests(10), 450);
  EXPECT_LT(seconds_for_tests(1), 40);
}

}  // namespace
}  // namespace fourcheck
