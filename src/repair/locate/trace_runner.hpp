#pragma once

#include "grading/grader.hpp"

namespace fourcheck::locate {

/// Runs one submission under its tracer.
class TraceRunner {
 public:
  /// The arguments must outlive it.
  TraceRunner(const Grader& grader, const Graded& graded) : grader_(grader), graded_(graded) {}

  /// The outcome, with the events in its output; nothing if there is no trace. The job's limits are set here.
  /// A run that `runs_away` gives the start of one. Throws OutOfTime.
  std::optional<Outcome> run(Job job, bool runs_away);

 private:
  const Grader& grader_;
  const Graded& graded_;
  std::optional<std::unique_ptr<Built>> program_;  ///< Built on first use.
  std::optional<Pace> pace_;
  std::unique_ptr<Runner> runner_;
  bool has_stalled_ = false;
};

}  // namespace fourcheck::locate
