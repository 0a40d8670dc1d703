#pragma once

#include "grading/arena.hpp"

namespace fourcheck {

/// The short games that tell one dialect from another. None needs the program to get more than that right.
struct Probes {
  explicit Probes(const reference::Lab& lab);

  Strings opening;              ///< Three moves on a square board, away from its edges.
  Strings edges;                ///< The first column and the last.
  std::vector<Strings> oblong;  ///< A tall board and a wide one; none if the lab fixes the size.
  std::vector<Strings> endings;
};

/// Looks for a dialect that explains every probe, also in fresh processes, and has the arena speak it.
/// Returns false, and changes nothing, if there is none or the run is strict. Uses worker 0.
bool adopt_dialect(Arena& arena);

}  // namespace fourcheck
