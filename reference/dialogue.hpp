#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/facts.hpp"
#include "reference/steps.hpp"

namespace reference {

/// One printed line of a board: `left`, an item per column with `between` between them, then `right`.
struct LineStyle {
  std::string left;
  std::string cell;  ///< The item. In a row of chips, none stands for the chip alone.
  std::string between;
  std::string right;
};

struct BoardStyle {
  std::vector<LineStyle> above;
  LineStyle row;
  std::vector<LineStyle> below;
  std::string after;
  std::vector<LineStyle> between_rows{};
  int first_row = 0;
  bool counts_rows_down = false;

  /// What {row} stands for.
  int label_of(int row_index, int rows) const {
    return first_row + (counts_rows_down ? rows - 1 - row_index : row_index);
  }
};

/// Everything a lab's program prints and reads. Any text may hold the placeholders of facts.hpp.
///
/// One without a `turn` is in the short form, which only a Session takes. A spec always gives steps.
struct Dialogue {
  std::string welcome;
  // The short form's:
  std::string height_prompt;
  std::string width_prompt;
  std::string players;  ///< Printed once, after the first board.
  std::string move_prompt;

  std::string win;
  std::string draw;

  // The short form's:
  std::string not_a_number;
  std::string too_small;
  std::string too_large;
  std::string no_such_column;
  std::string column_full;
  std::string height_name = "height";  ///< What {side} stands for.
  std::string width_name = "width";

  BoardStyle board;

  Arguments arguments{};
  Steps setup{};
  Steps turn{};
  Steps ending{};
  std::string quit{};
  std::array<std::string, 2> player_words{};

  bool takes_arguments() const { return !arguments.values.empty(); }
  /// Every question in order, those of the command line first.
  std::vector<const Question*> questions() const;
  std::vector<Question*> questions();
  /// The first about `subject`, or null.
  const Question* question(Subject subject) const;
  Question* question(Subject subject);
  /// Whether the last board follows the result.
  bool ends_with_the_board() const;
  /// Every text but the board's, unfilled.
  std::vector<std::string> texts() const;
};

/// All that the reference needs to know of a lab.
struct Lab {
  Rules rules;
  Dialogue dialogue{};
};

/// `text` with every `placeholder` replaced.
std::string fill_in(std::string text, std::string_view placeholder, std::string_view value);

/// `text` as it reads for one player, in a game with the usual answers.
std::string for_player(std::string_view text, int player, const Lab& lab);
std::string for_player(const std::string& text, int player, const Rules& rules);
/// The steps that a lab's short form stands for.
Dialogue with_steps(const Lab& lab);
/// The facts before anything is asked. The players' names are the usual ones.
Facts first_facts(const Lab& lab);

/// The board as the lab prints it, top row first.
std::string print_board(const Board& board, const Lab& lab);

/// Keeps a board's printed form up to date, so that a move costs one character and not a whole board.
class BoardPicture {
 public:
  BoardPicture() = default;
  BoardPicture(const Board& board, const BoardStyle& style, const Rules& rules);
  BoardPicture(const Board& board, const Lab& lab) : BoardPicture(board, lab.dialogue.board, lab.rules) {}

  std::size_t offset_of(Cell cell) const { return row_starts_.at(cell.row) + cell.column * cell_stride_; }
  void set(Cell cell, char symbol) { text_.at(offset_of(cell)) = symbol; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<std::size_t> row_starts_;
  std::size_t cell_stride_ = 1;
};

}  // namespace reference
