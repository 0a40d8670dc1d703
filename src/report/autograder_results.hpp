#pragma once

#include "report/test_results.hpp"

// What the results of every course platform's autograder share.
namespace fourcheck {

inline constexpr const char* k_autograder_failed = "The autograder failed, through no fault of your program.";

/// Each platform uses those that it has a place for.
struct ResultOptions {
  double points = k_max_score;  ///< What full marks are worth in the assignment.
  /// Gradescope's word for when students learn whether hidden cases passed.
  std::string hidden_visibility = "visible";
  std::string problem = "Autograded";  ///< The Autolab problem that gets the score.

  /// A score out of 100 in the assignment's points.
  double scaled(double score) const;
};

/// How one platform spells a result. Neither text says what a hidden case holds.
struct ResultFormat {
  /// From the report for staff, which has a score.
  std::string (*graded)(const Report& report, const reference::Rules& rules, const ResultOptions& options);
  /// For work that has no score, with the words for the student.
  std::string (*not_graded)(const std::string& notice, const ResultOptions& options);
};

/// The platform's results for any report.
std::string results_of(const Report& report, const reference::Rules& rules, const ResultFormat& format,
                       const ResultOptions& options);
std::string results_without_score(const std::string& reason, const ResultFormat& format,
                                  const ResultOptions& options);

/// A line of a score's breakdown, out of 100.
struct ScoreRow {
  std::string name;
  double score = 0;
  double max_score = 0;
  bool passed = true;
  std::string details{};
};

/// A row for each rubric group and each deduction, and one without points if staff should look. They add up
/// to the score. `shown` has a score, and has been through `student_view`.
std::vector<ScoreRow> score_rows(const Report& shown, const reference::Rules& rules);

/// Valid UTF-8 of about `limit` bytes at most. A longer text loses its middle, since a report ends with its
/// score.
std::string without_middle(const std::string& text, std::size_t limit);

}  // namespace fourcheck
