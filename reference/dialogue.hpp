#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/board.hpp"

namespace reference {

/// One printed line of a board: `left`, an item per column with `between` between them, then `right`.
struct LineStyle {
  std::string left;
  std::string cell;  ///< The item of a frame line; `{column}` stands for the column's number.
  std::string between;
  std::string right;
};

struct BoardStyle {
  std::vector<LineStyle> above;
  LineStyle row;
  std::vector<LineStyle> below;
  std::string after;
};

/// Everything a lab's program prints. Texts may hold the placeholders named beside them.
struct Dialogue {
  std::string welcome;
  std::string height_prompt;
  std::string width_prompt;
  std::string players;      ///< Printed once, after the first board.
  std::string move_prompt;  ///< {player} {chip}
  std::string win;          ///< {player} {chip}
  std::string draw;

  std::string not_a_number;
  std::string too_small;  ///< {side} {limit}
  std::string too_large;  ///< {side} {limit}
  std::string no_such_column;
  std::string column_full;
  std::string height_name = "height";  ///< What {side} stands for.
  std::string width_name = "width";

  BoardStyle board;
};

/// All that the reference needs to know of a lab.
struct Lab {
  Rules rules;
  Dialogue dialogue{};
};

/// `text` with every `placeholder` replaced.
std::string fill_in(std::string text, std::string_view placeholder, std::string_view value);

/// `text` with {player} and {chip} filled in.
std::string for_player(const std::string& text, int player, const Rules& rules);

/// The board as the lab prints it, top row first.
std::string print_board(const Board& board, const Lab& lab);

/// Keeps a board's printed form up to date, so that a move costs one character and not a whole board.
class BoardPicture {
 public:
  BoardPicture() = default;
  BoardPicture(const Board& board, const Lab& lab);

  std::size_t offset_of(Cell cell) const { return row_starts_.at(cell.row) + cell.column * cell_stride_; }
  void set(Cell cell, char symbol) { text_.at(offset_of(cell)) = symbol; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<std::size_t> row_starts_;
  std::size_t cell_stride_ = 1;
};

}  // namespace reference
