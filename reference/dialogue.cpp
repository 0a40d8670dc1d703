#include "reference/dialogue.hpp"

namespace reference {
namespace {

template <typename ItemForColumn>
void append_line(std::string& text, const LineStyle& style, int columns, ItemForColumn item) {
  text += style.left;
  for (int column = 0; column < columns; ++column) {
    if (column > 0) text += style.between;
    text += item(column);
  }
  text += style.right;
  text += '\n';
}

void append_frame(std::string& text, const std::vector<LineStyle>& lines, int columns, const Rules& rules) {
  for (const LineStyle& line : lines) {
    append_line(text, line, columns, [&](int column) {
      return fill_in(line.cell, "{column}", std::to_string(column + rules.first_column));
    });
  }
}

}  // namespace

std::string fill_in(std::string text, std::string_view placeholder, std::string_view value) {
  std::string filled;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = text.find(placeholder, start)) != std::string::npos;
       start = at + placeholder.size())
    filled.append(text, start, at - start).append(value);
  if (start == 0) return text;
  filled.append(text, start);
  return filled;
}

std::string for_player(const std::string& text, int player, const Rules& rules) {
  return fill_in(fill_in(text, "{player}", std::to_string(player)), "{chip}",
                 std::string(1, rules.symbol(player)));
}

std::string print_board(const Board& board, const Lab& lab) {
  return BoardPicture(board, lab).text();
}

BoardPicture::BoardPicture(const Board& board, const Lab& lab)
    : row_starts_(board.rows()), cell_stride_(1 + lab.dialogue.board.row.between.size()) {
  const BoardStyle& style = lab.dialogue.board;
  append_frame(text_, style.above, board.columns(), lab.rules);
  for (int row = board.rows() - 1; row >= 0; --row) {
    row_starts_[row] = text_.size() + style.row.left.size();
    append_line(text_, style.row, board.columns(), [&](int column) {
      return lab.rules.symbol(board.at({row, column}));
    });
  }
  append_frame(text_, style.below, board.columns(), lab.rules);
  text_ += style.after;
}

}  // namespace reference
