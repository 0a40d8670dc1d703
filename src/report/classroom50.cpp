#include "report/classroom50.hpp"

#include <fmt/format.h>

#include <cmath>

#include "report/github.hpp"
#include "util/json.hpp"

namespace fourcheck {
namespace {

/// GitHub refuses a release whose text is over 125,000 characters, and the runner may add to it.
constexpr std::size_t k_longest_release_body = 100'000;

/// The nearest whole point, except that only a score of 100 gets full marks.
long long whole_points(double score, const ResultOptions& options) {
  const long long full = std::llround(options.points);
  return score >= k_max_score ? full : std::min(std::llround(options.scaled(score)), full - 1);
}

Json classroom50_test(const std::string& name, bool passed, long long score = 0, long long max_score = 0) {
  return {{"test-name", name}, {"passed", passed}, {"score", score}, {"max-score", max_score}};
}

std::string name_with_points(const ScoreRow& row) {
  if (row.max_score > 0)
    return fmt::format("{} ({} of {})", row.name, format_score(row.score), format_score(row.max_score));
  return row.score < 0 ? fmt::format("{} (-{})", row.name, format_score(-row.score)) : row.name;
}

/// Whole findings are left out, since a cut inside a code block would let a student's text out of it.
std::string release_body(Report shown, const reference::Rules& rules) {
  shown.notes.insert(shown.notes.end(), shown.review.begin(), shown.review.end());
  std::string body = github_summary(shown, rules, std::nullopt);
  while (body.size() > k_longest_release_body && !(shown.findings.empty() && shown.notes.empty())) {
    shown.findings.resize(shown.findings.size() / 2);
    shown.notes.resize(shown.notes.size() / 2);
    shown.repair.reset();
    body = github_summary(shown, rules, std::nullopt) + "There is more than fits here.\n";
  }
  return body;
}

std::string graded_for_classroom50(const Report& report, const reference::Rules& rules,
                                   const ResultOptions& options) {
  const Report shown = student_view(report);
  const long long score = whole_points(report.score.value_or(0), options);
  const long long full = whole_points(k_max_score, options);
  const bool passed = is_passing(shown, std::nullopt);
  // Tests must add up to the score, and can hold neither a fraction nor a deduction. So one has all points.
  Json tests = Json::array({classroom50_test("total", passed, score, full)});
  for (const ScoreRow& row : score_rows(shown, rules))
    tests.push_back(classroom50_test(name_with_points(row), row.passed));
  return json_text(Json{
      {"score", score},
      {"max-score", full},
      {"tests", tests},
      {"status", passed ? "success" : "failure"},
      {"summary", fmt::format("fourcheck: {}/{} ({})", score, full, name_of(shown.verdict))},
      {"release-body", fmt::format("Recorded as {} of {}.\n\n{}", score, full, release_body(shown, rules))}});
}

/// Without a failed test, Classroom 50 would take 0 of 0 for a pass.
std::string not_graded_for_classroom50(const std::string& notice, const ResultOptions& /*options*/) {
  return json_text(
      Json{{"score", 0},
           {"max-score", 0},
           {"tests", Json::array({classroom50_test("NOT GRADED: this is not your grade", false)})},
           {"status", "error"},
           {"summary", "fourcheck: NOT GRADED; see the release"},
           {"release-body", github_summary({.lab = "fourcheck", .review = {notice}}, {}, std::nullopt)}});
}

}  // namespace

const ResultFormat k_classroom50_results{graded_for_classroom50, not_graded_for_classroom50};

}  // namespace fourcheck
