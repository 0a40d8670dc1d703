#pragma once

#include "util/palette.hpp"
#include "viewer/viewer.hpp"

namespace fourcheck {

/// What the terminal player is showing, and the room it has.
struct ScreenState {
  int step = 0;
  int width = 80;
  int height = 24;
  Palette palette;
  bool playing = false;
  /// Letters that scroll, even where half-height blocks would show the whole board.
  bool zoomed = false;
  int scroll = 0;  ///< Rows above the last chip that a scrolling board is centred on.
};

/// The lines of a whole screen: no more than its height, and none wider than its width.
Strings draw_screen(const Timeline& game, const ViewerOptions& options, const ScreenState& state);

struct DrawnBoards {
  Strings lines;
  Strings legend;      ///< An entry for each kind of mark in them.
  std::string values;  ///< With an analysis, a line to go under the expected board's column numbers.
};

/// Just the board, or the expected and printed boards side by side, in at most `board_rows` lines of cells.
DrawnBoards draw_boards(const Timeline& game, const ViewerOptions& options, const ScreenState& state,
                        int board_rows);

}  // namespace fourcheck
