#pragma once

#include "fake_program.hpp"
#include "grading/grader.hpp"

namespace fourcheck {

/// A machine with one worker, on which every submission is `program` and only `Console::spend` takes time.
///
///     FakePlatform fake("extends: find-four");
///     fake.program.lab.dialogue.draw = "A tie!\n";
///     const Report report = fake.grade();
class FakePlatform : public Platform {
 public:
  /// `lab` is the text of a spec. The program starts out right for it.
  explicit FakePlatform(std::string_view lab = "extends: connect-four");

  /// Grades the program as a Python file, with `options`.
  Report grade() const { return examine().report; }
  Graded examine(const Deadline& latest = {}) const;

  std::string toolchain(const std::string& language) const override { return "fake " + language; }
  std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const override;
  std::unique_ptr<Workshop> workshop(const Source& source, const BuildOptions& options) const override;
  Strings protections() const override { return {}; }
  std::string sha256(std::string_view bytes) const override;
  void for_each(std::size_t count, const Work& work) const override;
  int workers() const override { return 1; }
  double now() const override { return clock; }

  const Spec spec;
  /// The lab's written cases, and `quick`.
  GradingOptions options;
  FakeProgram program;
  BuildFacts facts{.speeds = {Speed::shared, Speed::forked}};
  /// In place of compiling: it may throw, or change the program to suit the options.
  std::function<void(const BuildOptions&)> on_build;

  mutable double clock = 0;
  /// How many games were begun at each speed.
  mutable std::map<Speed, int> games;
};

}  // namespace fourcheck
