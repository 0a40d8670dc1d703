#include "course/final_grade.hpp"

#include <fmt/format.h>

#include <cmath>

#include "model/report.hpp"

namespace fourcheck {
namespace {

/// A total that is rounded at each step, so that a calculator gives the same.
class RunningTotal {
 public:
  explicit RunningTotal(std::vector<GradeStep>& steps) : steps_(steps) {}

  double value() const { return steps_.empty() ? 0 : steps_.back().total; }
  void become(double total, std::string text) { steps_.push_back({std::move(text), to_hundredths(total)}); }

  /// Adds as much of `points` as keeps the total from 0 to `most`, and returns that.
  double add(double points, double most, const std::string& if_added, const std::string& if_taken) {
    const double added = to_hundredths(std::clamp(value() + points, 0.0, most) - value());
    if (added != 0)
      become(value() + added, format_score(std::abs(added)) + " " + (added > 0 ? if_added : if_taken));
    return added;
  }

 private:
  std::vector<GradeStep>& steps_;
};

void add_changes_to_tests(const GradeFacts& facts, RunningTotal& total) {
  if (facts.repaired) {
    total.become(*facts.repaired, format_score(*facts.repaired) + " with a small fix, which was accepted");
    total.add(-facts.repair_penalty, k_max_score, "", "off for needing that fix");
  }
  // Losses first, so that full marks cut a gain short only if the sum is past them.
  std::vector<SharedChange> changes = facts.shared;
  std::ranges::stable_sort(changes, {}, &SharedChange::points);
  for (const SharedChange& change : changes) {
    const std::string whom = "for everyone with " + (change.mistake.empty() ? "a fault that hidden cases show"
                                                                            : "“" + change.mistake + "”");
    total.add(change.points, k_max_score, "added " + whom, "taken off " + whom);
  }
}

/// Returns what the tests count for, as a share of the grade.
double add_hand_points(const GradeFacts& facts, Grade& grade, RunningTotal& total) {
  double for_tests = k_max_score;
  for (const HandScore& item : facts.by_hand) for_tests -= item.max_score;
  if (facts.by_hand.empty() || !facts.has_program) return 1;
  total.become(total.value() * for_tests / k_max_score,
               fmt::format("the tests count for {}% of the grade", format_score(for_tests)));
  for (const HandScore& item : facts.by_hand) {
    if (item.score) {
      total.become(total.value() + *item.score, fmt::format("{} of {} for {}", format_score(*item.score),
                                                            format_score(item.max_score), item.name));
    } else if (!facts.has_disputed_points) {
      grade.awaits_hand_points = true;
    }
  }
  return for_tests / k_max_score;
}

}  // namespace

double to_hundredths(double value) {
  return std::round(100 * value) / 100;
}

Grade final_grade(const GradeFacts& facts) {
  Grade grade{.late = facts.lateness.is_late, .days_late = facts.lateness.days, .by_hand = facts.by_hand};
  RunningTotal total(grade.steps);
  if (facts.tests) total.become(*facts.tests, format_score(*facts.tests) + " from the tests");
  if (facts.excused) {
    grade.excused = !facts.is_in_doubt;
    return grade;
  }
  if (facts.given_score) {
    total.become(*facts.given_score, "your instructor set the score");
    grade.set_by_hand = true;
    if (facts.tests) grade.adjustment = to_hundredths(*facts.given_score - *facts.tests);
  } else if (facts.tests) {
    if (facts.has_program) add_changes_to_tests(facts, total);
    const double changed = total.value() - *facts.tests;
    const double share = add_hand_points(facts, grade, total);
    const std::string delay = grade.days_late ? count_of(*grade.days_late, "day") + " late" : "late";
    grade.late_penalty = std::abs(total.add(-facts.lateness.cost, HUGE_VAL, "", "off for being " + delay));
    grade.adjustment =
        to_hundredths(changed * share + total.add(facts.adjustment, HUGE_VAL, "added by your instructor",
                                                  "taken off by your instructor"));
  }
  if (!grade.steps.empty() && !grade.awaits_hand_points && !facts.is_in_doubt) grade.score = total.value();
  return grade;
}

}  // namespace fourcheck
