#pragma once

#include "learn/outline.hpp"

namespace fourcheck::learn {

/// A job that a required function may do.
struct Duty {
  const char* key;
  Strings hints;   ///< Parts of the names that such functions have.
  Strings needed;  ///< Arguments, but for the board.
  Strings optional;
  Strings results{""};  ///< What may follow a signature.

  bool is_hinted_by(const std::string& name) const;
};

/// In the order to try them. The first is `initialize`, and a stricter one comes before a looser one.
std::vector<Duty> duties();

/// The ways in which `routine` could take the arguments of `duty`, as a spec writes them.
Strings signatures_for(const Routine& routine, const Duty& duty);

}  // namespace fourcheck::learn
