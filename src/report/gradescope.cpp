#include "report/gradescope.hpp"

#include "report/repair.hpp"
#include "report/terminal.hpp"
#include "util/json.hpp"

namespace fourcheck {
namespace {

using Status = TestResult::Status;

/// Gradescope's default format would read a compiler's angle brackets as HTML.
Json results_with(const std::string& output) {
  return {{"output", output},           {"output_format", "text"}, {"test_output_format", "text"},
          {"test_name_format", "text"}, {"visibility", "visible"}, {"stdout_visibility", "hidden"}};
}

std::string to_text(const Json& results) {
  return results.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
}

/// Scores and the verdict would give away how the hidden cases went.
std::string findings_alone(const Report& shown, const reference::Rules& rules) {
  std::string text = "This lab has hidden cases, so your total is not shown here.\n";
  for (const Finding& finding : shown.findings) text += "\n" + finding_as_text(finding, rules);
  return text + repair_as_text(shown, Palette(), false);
}

std::string graded_for_gradescope(const Report& report, const reference::Rules& rules,
                                  const ResultOptions& options) {
  const Report shown = student_view(report);
  const std::vector<TestResult> tests = test_results(shown, rules);
  const bool withholds =
      options.hidden_visibility != "visible" && std::ranges::any_of(tests, &TestResult::hidden);

  Json results =
      results_with(withholds ? findings_alone(shown, rules) : report_for_terminal(shown, rules, Palette()));
  // Left to add up the tests itself, Gradescope could go below 0.
  results["score"] = options.scaled(*report.score);
  results["extra_data"] = {{"graded", true},
                           {"lab", report.lab},
                           {"needs_review", !report.review.empty()},
                           {"fourcheck", report.version},
                           {"protections", report.protections}};
  for (const TestResult& test : tests) {
    if (test.status == Status::skipped) continue;
    const bool is_withheld = test.hidden || test.message == k_hidden_slip;
    results["tests"].push_back({{"name", test.group + ": " + test.name},
                                {"score", options.scaled(test.score)},
                                {"max_score", options.scaled(test.max_score)},
                                {"status", test.status == Status::passed ? "passed" : "failed"},
                                {"output", test.details.empty() ? test.message : test.details},
                                {"tags", Json::array({test.group})},
                                {"visibility", is_withheld ? options.hidden_visibility : "visible"}});
  }
  return to_text(results);
}

std::string not_graded_for_gradescope(const std::string& notice, const ResultOptions& /*options*/) {
  Json results = results_with(notice);
  results["extra_data"] = {{"graded", false}, {"needs_review", true}};
  results["tests"].push_back(
      {{"name", "Not graded"}, {"score", 0}, {"max_score", 0}, {"status", "failed"}, {"output", notice}});
  return to_text(results);
}

}  // namespace

const ResultFormat k_gradescope_results{graded_for_gradescope, not_graded_for_gradescope};

}  // namespace fourcheck
