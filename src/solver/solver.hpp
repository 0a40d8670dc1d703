#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "reference/board.hpp"
#include "solver/prover.hpp"

namespace fourcheck {

struct Advice {
  int column = 0;
  Outlook outlook = Outlook::unknown;
  int depth = 0;  ///< Moves ahead that were fully searched.
};

inline constexpr int k_any_depth = 1'000'000;
inline constexpr int k_top_level = 5;

/// Searches positions of one size under one lab's rules, and remembers what it learns between calls.
class Solver {
 public:
  static std::unique_ptr<Solver> create(const reference::Rules& rules, reference::Size size,
                                        const Crew& crew = {});
  virtual ~Solver() = default;

  /// `board` must hold a game that is not over. However short the time, a win in one move is taken and
  /// a loss in one is put off.
  virtual Advice advise(const reference::Board& board, double seconds, int most_moves_ahead) = 0;
  /// The same, for a caller that wants only what is proven, and no move to fall back on.
  virtual Proof prove(const reference::Board& board, double seconds) = 0;
  virtual std::uint64_t positions_searched() const = 0;
};

/// Whether the player to move wins by playing `column`, which must have room. The board is left as it was.
bool wins_at_once(reference::Board& board, int column, const reference::Rules& rules);
std::optional<int> winning_column(reference::Board board, const reference::Rules& rules);

/// The computer's column, counted from 0, at a level from 1 to `k_top_level`.
int computer_move(Solver& solver, const reference::Board& board, const reference::Rules& rules, int level,
                  double seconds);

}  // namespace fourcheck
