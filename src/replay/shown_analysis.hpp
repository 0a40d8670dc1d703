#pragma once

#include "replay/analysis.hpp"
#include "viewer/viewer.hpp"

namespace fourcheck {

/// Gives a viewer its note on each move, and the prospects at each step.
void show_analysis(const Analysis& analysis, const Timeline& game, ViewerOptions& options);

}  // namespace fourcheck
