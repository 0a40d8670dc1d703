#pragma once

#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// A prompt in a terminal's text, and all that follows it up to the end of the next.
struct Exchange {
  std::optional<reference::Subject> asks_for{};  ///< Nothing for what precedes the first prompt.
  int line = 1;
  std::string answer{};   ///< What was typed, if input was echoed.
  std::string printed{};  ///< It starts on `line`, and has no answer in it.
};

/// Cuts text without escapes at the lab's prompts. Spacing, letter case and small slips in their wording are
/// forgiven. With `echoes`, whatever follows a prompt on its line was typed, however much it looks like
/// output.
std::vector<Exchange> cut_at_prompts(const reference::Lab& lab, std::string_view text, bool echoes);

/// Whether a line is the shell's, the IDE's or the runtime's, and not the program's words to its player.
bool is_noise(std::string_view line);
/// The last line of a Python traceback or the first of Java's, unless input merely ran out.
bool tells_of_crash(std::string_view line);
/// Whether an IDE or a shell shows with this line that the program is over.
bool tells_of_exit(std::string_view line);

}  // namespace fourcheck
