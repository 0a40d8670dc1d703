#pragma once

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <string_view>

#include "reference/board.hpp"

namespace fourcheck {

/// How the game ends for the player to move, with best play from both. All but `unknown` are proven.
enum class Outlook { unknown, loss, draw, win };

std::string_view name_of(Outlook outlook);
/// The same outlook for the other player.
Outlook reversed(Outlook outlook);

/// In half columns.
inline int off_centre(int column, int columns) {
  return std::abs(2 * column + 1 - columns);
}

struct Proof {
  Outlook outlook = Outlook::unknown;
  int column = 0;      ///< For a win or a draw, a move that keeps it, counted from 0.
  bool holds = false;  ///< Though the outlook is unknown, `column` is proven not to lose.
};

/// The threads that a caller lends to a search. By default there is only the caller's own.
struct Crew {
  int workers = 1;
  /// Calls `work` with each number below `workers`, at the same time if it can, and waits for them all.
  std::function<void(const std::function<void(int)>& work)> run{};
};

/// Solves positions of one size under one lab's rules to win, draw or loss, and keeps its proofs between
/// calls.
class Prover {
 public:
  /// It does not try a position with more free cells.
  static constexpr int k_most_free_cells = 64;

  static std::unique_ptr<Prover> create(const reference::Rules& rules, reference::Size size,
                                        const Crew& crew = {});
  virtual ~Prover() = default;

  /// `board` must hold a game that is not over. The outlook is unknown if time ran out.
  virtual Proof prove(const reference::Board& board, std::chrono::steady_clock::time_point deadline) = 0;
  virtual std::uint64_t positions_searched() const = 0;
};

}  // namespace fourcheck
