#pragma once

// Under `Task::trace`, each language's helper writes events into the program's stdout, in order with its
// text:
//
//     start, a kind, then the file, function, line and value with tabs between them, end
//
// So text belongs to the line that was last reported before it. Only the submission's own code is reported.
namespace fourcheck::trace_event {

inline constexpr char k_start = '\x1e';
inline constexpr char k_end = '\x1f';

/// A function is entered; the line is its first. Code outside any function has an empty function name.
inline constexpr char k_call = 'C';
/// A line begins to run, or a loop comes back to it. Coming back from a call is no event.
inline constexpr char k_line = 'L';
/// A function returns. The value is `true`, `false`, `none` or an integer; empty for others, or if unknown.
/// A function that an exception ends may have no such event.
inline constexpr char k_return = 'R';

}  // namespace fourcheck::trace_event
