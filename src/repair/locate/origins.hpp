#pragma once

#include "repair/locate/trace.hpp"

namespace fourcheck::locate {

/// A step that had a part in a value.
struct Origin {
  int step = k_none;
  std::string variable{};  ///< The one that it set. Empty for a `return`, a call, a loop and the step that
                           ///< was asked about.
};

/// The way back from a step through the assignments, returns and arguments that it used, nearest first, with
/// the step itself and each statement once. It goes by names alone, so it can miss some.
std::vector<Origin> origins_of(const Trace& trace, int step);

/// Whether a statement makes a value, and does not merely read one in, pass one on or print one.
bool works_something_out(const Outline& outline, const Statement& statement);

}  // namespace fourcheck::locate
