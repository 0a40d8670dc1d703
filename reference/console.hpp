#pragma once

#include <iosfwd>

#include "reference/session.hpp"

namespace reference {

/// Plays `session` on the given streams until the game or the input ends.
///
/// A lab that does not validate input has no words for a bad line, so the reason goes to `errors` and
/// the next line is read: `out` stays exactly the lab's transcript.
/// Returns 0, or 2 if there was such a line.
int play_on_console(Session& session, std::istream& in, std::ostream& out, std::ostream& errors);

}  // namespace reference
