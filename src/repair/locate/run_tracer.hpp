#pragma once

#include "lab/console/script.hpp"
#include "repair/locate/trace.hpp"
#include "repair/locate/trace_runner.hpp"

namespace fourcheck::locate {

/// A traced run of a console lab. With calls, each call is a turn of the trace.
struct TracedRun {
  Outcome outcome;
  Trace trace;
};

/// Which statements ran in some runs that the program got right.
struct Coverage {
  int runs = 0;
  std::map<const Statement*, int> counts{};

  int runs_with(const Statement* statement) const {
    return counts.contains(statement) ? counts.at(statement) : 0;
  }
};

/// Traces one submission's runs of a console lab. Its calls throw OutOfTime.
class RunTracer {
 public:
  /// All the arguments must outlive it.
  RunTracer(const Grader& grader, const Graded& graded, const Outline& outline)
      : grader_(grader), graded_(graded), outline_(outline), runner_(grader, graded) {}

  /// Nothing if there is no trace. A run that `runs_away` gives the start of one.
  std::optional<TracedRun> trace(const console::Script& script, bool runs_away = false);
  /// Of right runs like this one: of the whole program, or of the same function or class.
  const Coverage& coverage_like(const console::Script& script);

 private:
  const Grader& grader_;
  const Graded& graded_;
  const Outline& outline_;
  TraceRunner runner_;
  std::map<std::string, Coverage> coverage_;
};

}  // namespace fourcheck::locate
