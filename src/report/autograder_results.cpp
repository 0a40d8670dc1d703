#include "report/autograder_results.hpp"

#include <cmath>

#include "util/sizes.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// A reason may list any number of a student's files.
constexpr std::size_t k_longest_reason = 16 * k_kilobyte;

ScoreRow row_of(const GroupScore& group, const std::vector<TestResult>& tests) {
  ScoreRow row{visible_line(group.name), group.score, group.max_score};
  for (const TestResult& test : tests) {
    if (test.group != row.name || test.status != TestResult::Status::failed) continue;
    row.passed = false;
    row.details += test.name + ": " + test.message + "\n";
  }
  return row;
}

std::size_t start_of_character(const std::string& text, std::size_t at) {
  while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xc0) == 0x80) --at;
  return at;
}

}  // namespace

double ResultOptions::scaled(double score) const {
  return std::round(score * points / k_max_score * 1e4) / 1e4;
}

std::string results_of(const Report& report, const reference::Rules& rules, const ResultFormat& format,
                       const ResultOptions& options) {
  if (report.verdict == Verdict::grader_error)
    return results_without_score(k_autograder_failed, format, options);
  if (!report.score) return results_without_score(join(report.review, "\n"), format, options);
  return format.graded(report, rules, options);
}

std::string results_without_score(const std::string& reason, const ResultFormat& format,
                                  const ResultOptions& options) {
  return format.not_graded(
      "NOT GRADED. " + without_middle(reason, k_longest_reason) +
          "\nAny score shown here is not your grade. Submit again, or tell your instructor.",
      options);
}

std::vector<ScoreRow> score_rows(const Report& shown, const reference::Rules& rules) {
  const std::vector<TestResult> tests = test_results(shown, rules);
  if (shown.verdict >= Verdict::compile_error)
    return {{tests.at(0).name, 0, k_max_score, false, tests.at(0).message}};

  std::vector<ScoreRow> rows;
  Strings groups;
  for (const GroupScore& group : shown.groups) {
    rows.push_back(row_of(group, tests));
    groups.push_back(rows.back().name);
  }
  double left = points_earned(shown.groups);
  for (const TestResult& test : tests) {
    if (test.status != TestResult::Status::failed || (test.score >= 0 && has(groups, test.group))) continue;
    // A score stops at 0, and so do its deductions.
    const double taken = std::min(-test.score, left);
    left -= taken;
    rows.push_back({test.name, taken > 0 ? -taken : 0, 0, false, test.message});
  }
  if (!shown.review.empty())
    rows.push_back({"staff should review this", 0, 0, true, join(shown.review, "\n")});
  return rows;
}

std::string without_middle(const std::string& text, std::size_t limit) {
  if (text.size() <= limit) return text;
  return text.substr(0, start_of_character(text, limit / 2)) + "\n[... too long to show in full ...]\n" +
         text.substr(start_of_character(text, text.size() - limit / 2));
}

}  // namespace fourcheck
