#pragma once

#include "judge/console/idiom.hpp"

// Holds what a program printed against the logic that is due, whatever its wording.
namespace fourcheck::console {

struct Mismatch {
  std::size_t turn = 0;
  int message = -1;    ///< The one that is due, or else the one that is not; -1 for values that are not.
  std::string due{};   ///< Empty if the program printed something that does not belong.
  std::string said{};  ///< Empty if nothing stands for what is due.
};

struct Matcher {
  const Repertoire& repertoire;
  const Idiom& idiom;
  Closeness closeness;
  const Run& run;

  bool agree(const Atom& due, const Atom& given) const {
    return is_same_value(due, given, closeness) || is_rounded_otherwise(due, given, closeness);
  }
  /// For one turn, or for a whole run's. Nothing if the logic is right.
  std::optional<Mismatch> match(std::vector<DueLine> due, std::vector<SaidLine> said) const;
};

}  // namespace fourcheck::console
