#pragma once

#include "judge/console/match.hpp"

namespace fourcheck::console {

/// Looks for the values that are due in lines that are not in the solution's words.
struct ValueSearch {
  const Matcher& matcher;
  const std::vector<DueLine>& due;
  const std::vector<SaidLine>& said;
  const std::vector<Atom>& typed;
  /// Whether the solution can print any number of values here, and of drawn lines. Then no more may be
  /// printed.
  bool lists_values = false;
  bool lists_drawings = false;

  /// What is lacking or too much. One of them is null where nothing stands for the other.
  using Fault = std::pair<const DueLine*, const SaidLine*>;
  std::optional<Fault> run() const;
};

}  // namespace fourcheck::console
