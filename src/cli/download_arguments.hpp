#pragma once

#include "cli/command.hpp"
#include "lms/download.hpp"
#include "util/errors.hpp"

// The options about a download's names that `grade` and `similar` share.
namespace fourcheck {

inline void declare_download_flags(Command& command, DownloadOptions& options) {
  command.choice("--layout",
                 {layout::k_canvas, layout::k_moodle, layout::k_brightspace, layout::k_blackboard,
                  layout::k_gradescope, layout::k_plain},
                 options.layout, "How entries are named (default: recognise it)");
  command.text("--id-pattern", "REGEX", options.id_pattern,
               "For other namings; groups: (?<id>), name, file, time, attempt, late");
}

inline void check_download_flags(const DownloadOptions& options) {
  if (!options.id_pattern.empty() && !options.layout.empty())
    throw InputError("give --layout or --id-pattern, not both");
}

}  // namespace fourcheck
