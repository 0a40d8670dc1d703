#pragma once

#include "learn/outline.hpp"
#include "model/platform.hpp"

namespace fourcheck::learn {

struct FunctionGuesses {
  Strings lines{};  ///< Of YAML, for under the language's key.
  Strings doubts{};
  /// They play the game between them. Fewer are likelier to be the solution's own idea than the handout's.
  bool are_a_whole_set = false;
  bool misses_print = false;  ///< A class prints its board, but not always as the spec says.
};

/// Finds the functions, or else the class, that do the jobs of a game's required functions. Names only say
/// what to try: each is called as a student's would be, and must be right every time. What is not done by the
/// deadline is left out.
FunctionGuesses find_functions(const Platform& platform, const Built& program, const Source& source,
                               const Outline& outline, const Spec& spec, Deadline deadline);

}  // namespace fourcheck::learn
