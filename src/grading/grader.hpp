#pragma once

#include "grading/exercise.hpp"
#include "intake/source.hpp"
#include "judge/dialect.hpp"
#include "model/report.hpp"

namespace fourcheck {

/// A report, with what is needed to play the same program again.
struct Graded {
  Report report;
  std::optional<Source> source{};
  std::unique_ptr<Built> program{};  ///< Null if it was not built.
  BuildOptions build{};              ///< Its deadline is the submission's.
  Dialect dialect{};
  bool was_cut_short = false;         ///< Time ran out before all was played.
  std::vector<Strings> right_runs{};  ///< In a console lab, some that it passed. None is hidden.
};

/// Grades submissions for one lab. Make one for a whole class, since it builds the games once.
class Grader {
 public:
  /// Throws InputError for a bad option. `platform` must outlive it.
  Grader(const Platform& platform, Spec spec, GradingOptions options)
      : exercise_(make_exercise(platform, std::move(spec), std::move(options))) {}

  /// Safe to call from inside `Platform::for_each`. What goes wrong comes back as a `grader-error` report
  /// and is not thrown. The result is for staff: see `student_view`.
  Report grade(const Submission& submission) const { return examine(submission).report; }
  /// It stops by `latest`, if that comes before the spec's limit.
  Graded examine(const Submission& submission, const Deadline& latest = {}) const;

  const Exercise& exercise() const { return *exercise_; }
  const Platform& platform() const { return exercise_->platform; }
  const Spec& spec() const { return exercise_->spec; }
  const GradingOptions& options() const { return exercise_->options; }

 private:
  std::unique_ptr<Exercise> exercise_;
};

}  // namespace fourcheck
