#pragma once

#include "learn/conversation.hpp"
#include "learn/outline.hpp"

namespace fourcheck::learn {

/// Lines of YAML for under the keys of those names.
struct CallGuesses {
  Strings functions;
  Strings classes;
  Strings left_out;  ///< The names of those that took none of the arguments that were tried.
};

/// Finds arguments for a Python or Java program's functions and classes, by calling them. `blank` gives the
/// limits; what is not done by its deadline is left out.
CallGuesses guess_calls(const Built& program, const Source& source, const Outline& outline, const Job& blank);

}  // namespace fourcheck::learn
