#include "judge/traits.hpp"

#include <array>

#include "util/text.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::array<const char*, trait::k_described> k_words = {
    "in a row",
    "in a column",
    "on a rising diagonal",
    "on a falling diagonal",
    "by player 1",
    "by player 2",
    "where the last chip fills a gap",
    "where the last chip is at the left end",
    "where the last chip is at the right end",
    "with more chips than needed",
    "that reaches the top row",
    "that reaches the bottom row",
    "that reaches the first column",
    "that reaches the last column",
    "above the bottom row",
    "right of the first column",
    "that lies higher than the board is wide",
    "that lies further right than the board is high",
    "on a board that is taller than it is wide",
    "on a board that is wider than it is tall",
    "on a square board",
    "on a board with an odd number of cells",
    "on a board with an even number of cells",
    "on the last free cell",
    "on a diagonal",
    "with no more chips than needed"};

unsigned when(bool condition, unsigned traits) {
  return condition ? traits : 0;
}

/// In a long run, a place counts only if no winning stretch of it avoids that place.
unsigned traits_of_run(const Board& board, const Run& run, Cell last_move, int connect) {
  const Cell low = step(run.first, run.direction, connect - 1);
  const Cell high = step(run.last(), run.direction, 1 - connect);
  const bool is_exact = run.length == connect;
  const int top = is_exact ? std::max(run.first.row, run.last().row) : std::max(low.row, high.row);
  const int bottom = std::min(run.first.row, run.last().row);
  unsigned found = (is_exact ? trait::just_long_enough : trait::too_long) |
                   when(top == board.rows() - 1, trait::reaches_the_top) |
                   when(bottom == 0, trait::reaches_the_bottom) | when(bottom > 0, trait::off_the_bottom) |
                   when(high.column == 0, trait::reaches_the_left) |
                   when(run.first.column > 0, trait::off_the_left) |
                   when(low.column == board.columns() - 1, trait::reaches_the_right) |
                   when(top >= board.columns(), trait::higher_than_the_width) |
                   when(low.column >= board.rows(), trait::further_than_the_height);
  if (run.direction == k_up) return found;
  const bool wins_leftwards = last_move.column >= low.column;
  const bool wins_rightwards = last_move.column <= high.column;
  return found | when(!wins_leftwards && !wins_rightwards, trait::fills_a_gap) |
         when(last_move == run.last(), trait::ends_on_the_right) |
         when(last_move == run.first, trait::ends_on_the_left);
}

}  // namespace

unsigned shape_of(Size size) {
  return size.rows > size.columns   ? trait::on_a_tall_board
         : size.rows < size.columns ? trait::on_a_wide_board
                                    : trait::on_a_square_board;
}

unsigned traits_of(const Board& board, Cell last_move, const Rules& rules) {
  constexpr std::array directions = {k_across, k_up, k_rising, k_falling};
  unsigned found = 0;
  for (std::size_t i = 0; i < (rules.diagonals ? 4U : 2U); ++i) {
    const Run run = board.run_through(last_move, directions.at(i));
    if (run.length < rules.connect) continue;
    found |= when(found != 0, trait::wins_twice) | trait::in_a_row << i | when(i >= 2, trait::on_a_diagonal) |
             traits_of_run(board, run, last_move, rules.connect);
  }
  if (found != 0) {
    return found | trait::is_a_win | shape_of(board.size()) |
           when(board.is_board_full(), trait::on_the_last_cell) |
           (board.at(last_move) == 1 ? trait::by_player_1 : trait::by_player_2);
  }
  const unsigned parity = board.size().cells() % 2 == 1 ? trait::on_an_odd_board : trait::on_an_even_board;
  return when(board.is_board_full(), trait::is_a_draw | shape_of(board.size()) | parity);
}

std::string describe_traits(unsigned traits) {
  std::string words;
  bool has_clause = false;
  for (int bit = 0; bit < trait::k_described; ++bit) {
    if ((traits >> bit & 1) == 0) continue;
    std::string word = k_words.at(bit);
    const bool is_clause = word.starts_with("where") || word.starts_with("that");
    if (contains(words, "that reaches") && word.starts_with("that reaches"))
      word = word.substr(word.find("the"));
    words += (has_clause ? (is_clause ? " and " : ", ") : " ") + word;
    has_clause = has_clause || is_clause;
  }
  return words;
}

}  // namespace fourcheck
