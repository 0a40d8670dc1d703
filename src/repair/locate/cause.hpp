#pragma once

#include "repair/locate/trace.hpp"

namespace fourcheck::locate {

/// Why a step ran: the way back from it, through calls, returns and flags, to a test of the board or the
/// input.
struct Cause {
  std::vector<int> tests{};            ///< Steps, from the one next to the effect to the one that decided.
  std::vector<const Call*> calls{};    ///< Those that the way leads into, outermost first.
  const Statement* verdict = nullptr;  ///< The `return` or the flag that the deciding test led to.
  bool is_certain = true;              ///< No other test could have decided.

  int first() const { return tests.empty() ? k_none : tests.front(); }
  int deciding() const { return tests.empty() ? k_none : tests.back(); }
};

/// The latest run of the test that let a step run, in its own call or a caller's; or `k_none`.
int guard_of(const Trace& trace, int step);
/// The last test before a step that had also run in earlier turns: where this turn went a new way.
int turning_point(const Trace& trace, Span turn, int step);
/// Follows a test's outcome back to where it came from.
Cause cause_behind(const Outline& outline, const Trace& trace, Span turn, int test);

}  // namespace fourcheck::locate
