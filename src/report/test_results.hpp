#pragma once

#include "model/report.hpp"
#include "reference/rules.hpp"

// A report as the list of tests that JUnit, TAP and Gradescope all want.
namespace fourcheck {

struct TestResult {
  /// `not_graded` is no fault of the program: the grader failed, or a person must decide.
  enum class Status { passed, failed, skipped, not_graded };

  std::string name;  ///< No two in a list are the same.
  std::string group;
  Status status = Status::passed;
  Verdict verdict = Verdict::pass;
  bool hidden = false;
  double score = 0;
  double max_score = 0;
  std::string message{};  ///< One line; empty for a plain pass.
  std::string details{};  ///< The findings in full, for the first hundred failures.
  std::string file{};
  int line = 0;
};

/// Never empty, and holds a failure whenever the verdict is not `pass`. A deduction is a failed test with a
/// negative score. A program that was not run is one test.
std::vector<TestResult> test_results(const Report& report, const reference::Rules& rules);

/// A finding as plain text: heading, place, message, source and evidence.
std::string finding_as_text(const Finding& finding, const reference::Rules& rules);

/// Whether the report reaches `min_score`, or without one, whether everything passed.
bool is_passing(const Report& report, std::optional<double> min_score);

}  // namespace fourcheck
