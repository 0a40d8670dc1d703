#pragma once

#include <functional>
#include <optional>

#include "reference/session.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// Fewer lines first, then a smaller board, then fewer rows, then lower columns.
bool is_simpler(const Strings& game, const Strings& other, const reference::Lab& lab);

/// A failure to shrink.
struct ShrinkTarget {
  /// Whether a position could show it, judging by the rules alone. This costs no run.
  std::function<bool(const reference::Board&, reference::Cell last_move)> could_show;
  /// Runs a game. If it fails the same way, returns its lines up to the failure.
  std::function<std::optional<Strings>(const Strings&)> run;
  int budget = 0;  ///< In runs.
};

/// The simplest game found that fails as `game` does. `seeds` are games worth trying, simplest first.
Strings shrink(const reference::Lab& lab, Strings game, const ShrinkTarget& target,
               const std::vector<Strings>& seeds);

}  // namespace fourcheck
