#pragma once

#include <memory>

#include "intake/source.hpp"
#include "lab/spec.hpp"
#include "model/report.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {

class Material;

struct GradingOptions {
  /// An instructor's case file or folder, played in place of the lab's written and generated games.
  std::string cases;
  bool strict = false;  ///< Also when the spec says so.
  bool quick = false;
  bool cold = false;
  bool exhaustive = false;
  long long extra_games = 0;
  long long seed = 0;
  Sandbox sandbox;
};

/// Grades submissions for one lab. Make one for a whole class, since it builds the games once.
class Grader {
 public:
  /// Throws InputError for a bad case or option. Call it before any thread is started.
  Grader(Spec spec, GradingOptions options);

  /// Safe to call from several threads at once; each call uses up to `jobs` processors. What goes wrong
  /// comes back as a `grader-error` report and is not thrown. The result is for staff: see `student_view`.
  Report grade(const Submission& submission, int jobs) const;

  const Spec& spec() const { return spec_; }
  const GradingOptions& options() const { return options_; }
  /// A hash of the spec, the cases, the options and this build of fourcheck. With the submission's digest
  /// and `describe_toolchain`, it is all that a report depends on, but for its points and its lab's name.
  std::string fingerprint() const;

 private:
  Spec spec_;
  GradingOptions options_;
  std::shared_ptr<const Material> material_;
};

}  // namespace fourcheck
