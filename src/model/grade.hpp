#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace fourcheck {

/// An item that the spec leaves to people.
struct HandScore {
  std::string name;
  double max_score = 0;
  std::optional<double> score{};
};

/// A line of the sum that leads to a grade, in words that its student may read.
struct GradeStep {
  std::string text;  ///< "20 off for being 2 days late".
  double total = 0;  ///< After this step.
};

/// What staff wrote to a student.
struct Comment {
  std::string id;
  std::string text;
  std::string file{};
  int line = 0;           ///< 0 if it is about no line.
  std::string code{};     ///< The line as it read then, by which it is found in a later version.
  std::string mistake{};  ///< The heading of a finding, if it went to everyone who has that.
  bool is_on_other_files = false;
};

/// What a student gets in the end. `final_grade` works it out.
struct Grade {
  std::optional<double> score{};  ///< Absent when none can be given. Never to be counted as zero.
  bool late = false;
  std::optional<long long> days_late{};  ///< Where times are known.
  double late_penalty = 0;
  double adjustment = 0;  ///< What staff added, apart from `by_hand`.
  bool set_by_hand = false;
  bool excused = false;
  bool accepts_repair = false;
  std::string reason{};  ///< For the overrides; for staff only.
  std::vector<HandScore> by_hand{};
  bool awaits_hand_points = false;  ///< There is no score until `by_hand` is filled in.
  std::vector<GradeStep> steps{};   ///< As far as they are known.
  std::vector<Comment> comments{};
};

}  // namespace fourcheck
