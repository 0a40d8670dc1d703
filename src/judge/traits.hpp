#pragma once

#include <string>

#include "reference/board.hpp"

namespace fourcheck {

/// What sets one ending apart from others, so that a diagnosis can say which ones a program gets wrong.
namespace trait {
enum : unsigned {
  in_a_row = 1U << 0,
  in_a_column = 1U << 1,
  rising = 1U << 2,
  falling = 1U << 3,
  by_player_1 = 1U << 4,
  by_player_2 = 1U << 5,
  fills_a_gap = 1U << 6,
  ends_on_the_left = 1U << 7,
  ends_on_the_right = 1U << 8,
  too_long = 1U << 9,
  reaches_the_top = 1U << 10,
  reaches_the_bottom = 1U << 11,
  reaches_the_left = 1U << 12,
  reaches_the_right = 1U << 13,
  off_the_bottom = 1U << 14,
  off_the_left = 1U << 15,
  higher_than_the_width = 1U << 16,
  further_than_the_height = 1U << 17,
  on_a_tall_board = 1U << 18,
  on_a_wide_board = 1U << 19,
  on_a_square_board = 1U << 20,
  on_an_odd_board = 1U << 21,
  on_an_even_board = 1U << 22,
  on_the_last_cell = 1U << 23,
  on_a_diagonal = 1U << 24,
  just_long_enough = 1U << 25,

  is_a_win = 1U << 29,
  is_a_draw = 1U << 30,
  wins_twice = 1U << 31,  ///< Two lines at once, which says nothing about either.
};
inline constexpr int k_described = 26;
}  // namespace trait

/// The traits of the position just after a move; 0 if the game goes on.
unsigned traits_of(const reference::Board& board, reference::Cell last_move, const reference::Rules& rules);
unsigned shape_of(reference::Size size);

/// Words to follow "every win" or "every draw", each with a space before it.
std::string describe_traits(unsigned traits);

}  // namespace fourcheck
