#pragma once

#include <array>
#include <functional>

#include "lab/spec.hpp"
#include "suite/suite.hpp"

namespace fourcheck {

/// One call of a required function, on a position that the reference built.
struct Call {
  reference::Board board;
  /// The chip just placed; for `insert`, where the new one must land. Its row is -1 if there is no such cell.
  reference::Cell cell{};
  int player = 1;
};

/// The calls that test one function, simplest first, and never none. `games` are whole games to take
/// positions from. `on_any_size` adds positions of other sizes than a lab's fixed one.
std::vector<Call> calls_for(Role role, const Spec& spec, const std::vector<GameSet>& games, bool quick,
                            bool on_any_size = false);

/// As a right function leaves it.
reference::Board board_after(Role role, const Call& call);

/// Ways in which students' functions read their contract otherwise. Calls can be made to suit them.
struct Habit {
  bool upside_down = false;         ///< board[0] is the other end from the contract's.
  bool transposed = false;          ///< board[column][row].
  bool counts_rows_upward = false;  ///< Though upside down, a `row` argument of 0 is the bottom.
  bool swaps_arguments = false;
  int column_shift = 0;
  bool swaps_sizes = false;
  std::array<std::string_view, 3> symbols{};  ///< For an empty cell and the chips; empty for the lab's.

  bool operator==(const Habit&) const = default;
  std::string symbol(int player, const reference::Rules& rules) const {
    return symbols[0].empty() ? std::string(1, rules.symbol(player)) : std::string(symbols.at(player));
  }
};

/// The ways to store a board that are not the lab's.
inline constexpr std::array<Habit, 5> k_other_orientations = {{
    {.upside_down = true},
    {.upside_down = true, .counts_rows_upward = true},
    {.transposed = true},
    {.upside_down = true, .transposed = true},
    {.upside_down = true, .transposed = true, .counts_rows_upward = true},
}};

/// A habit is a departure from the contract. This gives the departure from a board with row 0 at the bottom.
Habit as_stored(Habit habit, const FunctionContract& contract);

/// What a function gets for any argument but the board. `habit` is from `as_stored`.
std::string argument_as_passed(Argument argument, const Call& call, const reference::Rules& rules,
                               Habit habit);

/// The request that a language's helper takes.
std::string encode_call(const FunctionContract& contract, const Call& call, const reference::Rules& rules,
                        Habit habit = {});
/// The board's rows from row 0, as helpers send and receive them.
std::string encode_board(const reference::Board& board, const reference::Rules& rules, Habit habit = {});

inline constexpr reference::Size k_exhaustive_size{4, 4};

/// Gives `take` every move of every reachable position on the 4x4 board, fewest chips first, in batches.
/// Stops if `take` returns false. Returns the number of positions, the empty board included.
long long for_every_move(const reference::Rules& rules,
                         const std::function<bool(const std::vector<Call>&)>& take);

}  // namespace fourcheck
