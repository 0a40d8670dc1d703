#pragma once

#include "course/lateness.hpp"
#include "model/grade.hpp"

namespace fourcheck {

/// Points for everyone who made one mistake.
struct SharedChange {
  std::string mistake;  ///< Empty if the student may not be told which.
  double points = 0;
};

/// All that a student's grade depends on. Points are out of 100.
struct GradeFacts {
  std::optional<double> tests{};  ///< The report's score.
  bool has_program = true;        ///< Without one, there is nothing to grade by hand or to change.
  /// The score of a repair that staff accepted, and what they take off it.
  std::optional<double> repaired{};
  double repair_penalty = 0;
  std::vector<SharedChange> shared{};
  std::vector<HandScore> by_hand{};
  bool has_disputed_points = false;  ///< Then an item without a score is in doubt, and not empty.
  Lateness lateness{};
  double adjustment = 0;
  std::optional<double> given_score{};
  bool excused = false;
  bool is_in_doubt = false;  ///< A person must decide something first.
};

double to_hundredths(double value);

/// The one rule for a final grade; docs/final-grade.md gives it in words.
Grade final_grade(const GradeFacts& facts);

}  // namespace fourcheck
