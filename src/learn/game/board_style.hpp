#pragma once

#include "learn/game/setup.hpp"

namespace fourcheck::learn {

/// How the program draws a board: the style that gives what it printed for each size and position tried.
/// Unset if no style gives even its rows.
std::optional<reference::BoardStyle> learn_board_style(Setup& setup);

/// `style`, and others that differ from it only on wider boards than the game ever has.
std::vector<reference::BoardStyle> readings_of(const reference::BoardStyle& style,
                                               const reference::Rules& rules);

}  // namespace fourcheck::learn
