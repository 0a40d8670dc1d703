#pragma once

#include <set>

#include "course/roster.hpp"

namespace fourcheck {

/// Students and rows, by their positions.
struct Pairing {
  std::vector<std::optional<std::size_t>> student_at;  ///< For each row.
  /// For each student, the rows that fitted them, though they could be given none.
  std::vector<std::set<std::size_t>> rivals;
  std::vector<std::size_t> by_name{};
};

/// Pairs those about whom there is no doubt. It asks `roster` only for its cells.
Pairing pair_up(const Roster& roster, const std::vector<StudentResult>& students);

}  // namespace fourcheck
