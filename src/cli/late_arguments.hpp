#pragma once

#include "cli/command.hpp"
#include "course/state.hpp"

namespace fourcheck {

/// The options about late work that `grade` and `export` share.
inline void declare_late_flags(Command& command, LateFlags& flags) {
  command.number("--late-penalty", flags.per_day, 0, 100,
                 "Points out of 100 that each late day costs; once, where the download has no times");
  command.text("--due", "TIME", flags.due, std::string("The deadline, as in '") + k_timestamp_example + "'");
}

}  // namespace fourcheck
