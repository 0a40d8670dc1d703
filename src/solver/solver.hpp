#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "reference/board.hpp"

namespace fourcheck {

/// How the game ends for the player to move, with best play from both. All but `unknown` are proven.
enum class Outlook { unknown, loss, draw, win };

std::string_view name_of(Outlook outlook);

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
  static std::unique_ptr<Solver> create(const reference::Rules& rules, reference::Size size);
  virtual ~Solver() = default;

  /// `board` must hold a game that is not over. However short the time, a win in one move is taken and
  /// a loss in one is put off.
  virtual Advice advise(const reference::Board& board, double seconds, int most_moves_ahead) = 0;
  virtual std::uint64_t positions_searched() const = 0;
};

/// The computer's column, counted from 0, at a level from 1 to `k_top_level`.
int computer_move(Solver& solver, const reference::Board& board, const reference::Rules& rules, int level,
                  double seconds);

}  // namespace fourcheck
