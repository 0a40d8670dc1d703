#pragma once

#include "judge/console/atoms.hpp"

// Compares what a call gives with what the solution's does, and puts calls and values as a language writes
// them.
namespace fourcheck::console {

/// `hex_char_decode` is `hexCharDecode` in Java, and the reverse.
CallSequence in_language(CallSequence calls, std::string_view from, std::string_view to);

std::string spell(const Value& value, std::string_view language);
std::string spell(const Invocation& call, std::string_view language);
/// One statement for each call.
Strings spell(const CallSequence& calls, std::string_view language);

struct CallCheck {
  Closeness closeness;
  std::string language;
  bool is_solutions_language = true;
  std::set<std::string> required{};  ///< The names that the lab calls, none of which is a slip for another.

  /// A sentence on what is wrong with the result, or empty. With `is_void`, any value may be returned.
  std::string fault_in(const Invocation& call, const Returned& due, const Returned& given,
                       bool is_void) const;
  /// The same for a call that only has to be made.
  std::string why_not_made(const Invocation& call, const Returned& given) const;
};

}  // namespace fourcheck::console
