#include "reference/dialogue.hpp"

namespace reference {
namespace {

void append_frame(std::string& text, const std::vector<LineStyle>& lines, Facts& facts) {
  for (const LineStyle& line : lines) {
    text += fill(line.left, facts);
    for (int column = 0; column < facts.size.columns; ++column) {
      facts.column = column + facts.rules.first_column;
      if (column > 0) text += line.between;
      text += fill(line.cell, facts);
    }
    (text += fill(line.right, facts)) += '\n';
  }
}

}  // namespace

std::string print_board(const Board& board, const Lab& lab) {
  return BoardPicture(board, lab).text();
}

BoardPicture::BoardPicture(const Board& board, const BoardStyle& style, const Rules& rules)
    : row_starts_(board.rows()) {
  Facts facts{.rules = rules, .size = board.size()};
  // No chip is a line end, so this shows where in its cell a chip goes.
  facts.rules.chips[0] = '\n';
  std::string cell = fill(style.row.cell.empty() ? "{chip}" : style.row.cell, facts);
  const std::size_t chip_at = cell.find('\n');
  cell_stride_ = cell.size() + style.row.between.size();

  append_frame(text_, style.above, facts);
  for (int row = board.rows() - 1; row >= 0; --row) {
    facts.row = style.label_of(row, board.rows());
    text_ += fill(style.row.left, facts);
    row_starts_[row] = text_.size() + chip_at;
    for (int column = 0; column < board.columns(); ++column) {
      if (column > 0) text_ += style.row.between;
      cell.at(chip_at) = rules.symbol(board.at({row, column}));
      text_ += cell;
    }
    (text_ += fill(style.row.right, facts)) += '\n';
    if (row > 0) append_frame(text_, style.between_rows, facts);
  }
  append_frame(text_, style.below, facts);
  text_ += style.after;
}

}  // namespace reference
