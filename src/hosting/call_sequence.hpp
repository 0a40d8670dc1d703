#pragma once

#include "model/outcome.hpp"

// How a `CallSequence` goes to a language's helper, and what comes back.
//
// A value is a word, followed by its items' words. The word is a letter for the kind, the number of items, a
// colon, and the text with `%` and two hex digits for each byte that is no letter or digit:
//
//     l2: i0:7 t0:a%20b
//
// A request is the line `*functions` or `*object`, and a line for each call: a list whose text is the name
// and whose items are the arguments. The helper answers each call with the note
//
//     call  HOW  BYTES-PRINTED  DETAIL  VALUE  ARGUMENTS
//
// and then, for an exception, the note `raised` with the fields of a fault. It sends none for a call that
// does not come back.
namespace fourcheck {

std::string encode_calls(const CallSequence& sequence);

/// From the fields of a `call` note, which are untrusted.
Returned read_returned(const std::vector<std::string_view>& fields);

/// Makes `returns` keep its promises, whatever the notes claimed, and adds the call that ended the program.
void settle_returns(Outcome& outcome, const CallSequence& sequence);

}  // namespace fourcheck
