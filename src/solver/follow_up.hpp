#pragma once

// The follow-up strategy settles many positions with no search. The player who is not to move answers each
// move on top of it, and so gets every second cell of each column. Where a column's lowest free cell is one
// of those, nothing lies under it: such cells are paired off, and one is answered with another. If all the
// cells that this leaves to the mover hold no line, the mover cannot win.

#include "solver/position.hpp"
#include "solver/proof_table.hpp"

namespace fourcheck {

/// Whether answering in `rows` keeps the mover from `goal`. An even number of playable cells must lie in
/// them.
template <typename Bits>
bool replies_deny(const BoardMap<Bits>& map, const Position<Bits>& position, const Bits& rows, Goal goal) {
  const Bits replies = rows & ~(position.mine | position.theirs | position.playable);
  const Bits winning_replies = replies & position.their_threats;
  Bits left_to_mover = map.cells() & ~(position.theirs | replies);
  // The game ends before anyone plays above a reply that wins.
  for (Bits rest = winning_replies; any_bit(rest);) {
    const int cell = take_lowest_bit(rest);
    left_to_mover &= ~(map.whole_column_of(cell) & (~Bits(0) << cell));
  }
  if (map.has_line(left_to_mover)) return false;
  return goal == Goal::win || any_bit(winning_replies) || map.has_line(position.theirs | replies);
}

/// True only if the player to move cannot reach `goal`. Neither player may have a threat that can be played.
template <typename Bits>
bool follow_up_denies(const BoardMap<Bits>& map, const Position<Bits>& position, Goal goal) {
  if (map.free_cells(position) % 2 == 0) return replies_deny(map, position, map.reply_rows(), goal);

  // One cell would have no answer. But a column that holds a threat in the other rows can be answered in
  // those: that makes the count even, and the game ends at the threat, before the column runs out.
  for (Bits rest = position.their_threats & ~map.reply_rows(); any_bit(rest);) {
    const Bits rows = map.reply_rows() ^ map.whole_column_of(take_lowest_bit(rest));
    if (replies_deny(map, position, rows, goal)) return true;
  }
  return goal == Goal::win && !map.has_line(map.cells() & ~position.theirs);
}

}  // namespace fourcheck
