#pragma once

#include "judge/dialect.hpp"

namespace fourcheck {

/// Stands in a board for what one byte cannot hold, such as `None` or `●`.
inline constexpr char k_unknown_cell = '?';

inline bool has_unknown_cell(const Strings& rows) {
  return contains(join(rows, ""), {&k_unknown_cell, 1});
}

/// A board in a text, top row first and in the lab's symbols.
struct SeenBoard {
  Strings rows;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// What one turn's text shows of the board that is due.
struct Sight {
  SeenBoard board;  ///< The right one if it is there; else the likeliest other, which may have no rows.
  bool is_right = false;
  bool is_followed_by_another = false;
};

/// Finds boards whatever their spacing and frame, and whichever of the usual symbols is their empty cell.
class BoardFinder {
 public:
  /// `dialect` must outlive the finder. `columns` is 0 if the board's width is not known.
  BoardFinder(const reference::Rules& rules, const Dialect& dialect, int columns = 0);
  /// For the chips and the width that `game` has by now.
  BoardFinder(const reference::Session& game, const Dialect& dialect);

  /// `printed` as a terminal leaves it, and fit for the two calls below.
  std::string legible(std::string_view printed) const;
  /// `due` is empty if the size is not yet known.
  Sight look(std::string_view text, const Strings& due);
  /// Every board in a whole run's text, where each should have `height` rows; 0 if that is not known.
  std::vector<SeenBoard> all_in(std::string_view text, std::size_t height) const;

 private:
  reference::Rules rules_;
  std::size_t fewest_cells_;
  std::string strays_;  ///< The lab's usual chips, where others were typed.
  const Dialect& dialect_;
  std::string empties_;  ///< The one that last fitted comes first.
};

/// Where `text` has the lines of `picture`, whatever blanks end them.
std::optional<std::pair<std::size_t, std::size_t>> find_lines(std::string_view text,
                                                              std::string_view picture);

Strings rows_of(const reference::Board& board, const reference::Rules& rules);

}  // namespace fourcheck
