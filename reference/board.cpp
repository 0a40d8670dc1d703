#include "reference/board.hpp"

namespace reference {

std::vector<Cell> Run::cells() const {
  std::vector<Cell> result;
  result.reserve(length);
  for (int i = 0; i < length; ++i) result.push_back(step(first, direction, i));
  return result;
}

Board::Board(Size size) : size_(size) {
  initialize_board();
}

void Board::initialize_board() {
  cells_.assign(size_.cells(), 0);
  heights_.assign(columns(), 0);
  chip_count_ = 0;
}

int Board::insert_chip(int column, int player) {
  if (!has_room(column)) return -1;
  const int row = heights_[column]++;
  cells_[index({row, column})] = static_cast<std::uint8_t>(player);
  ++chip_count_;
  return row;
}

void Board::remove_chip(int column) {
  const int row = --heights_.at(column);
  cells_.at(index({row, column})) = 0;
  --chip_count_;
}

std::optional<Run> Board::winning_run(Cell cell, const Rules& rules) const {
  for (const Direction direction : {k_across, k_up, k_rising, k_falling}) {
    const bool is_diagonal = direction.rows != 0 && direction.columns != 0;
    if (is_diagonal && !rules.diagonals) continue;
    const Run run = run_through(cell, direction);
    if (run.length >= rules.connect) return run;
  }
  return std::nullopt;
}

}  // namespace reference
