#pragma once

#include "viewer/viewer.hpp"

namespace fourcheck {

/// Steps through a game on the terminal until the user quits, and leaves the terminal as it was, also when
/// a signal ends or stops the process. Returns false at once if there is no terminal that can do this.
bool run_player(const Timeline& game, const ViewerOptions& options, bool autoplay);

}  // namespace fourcheck
