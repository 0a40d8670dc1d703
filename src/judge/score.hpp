#pragma once

#include "report/report.hpp"
#include "suite/suite.hpp"

namespace fourcheck {

/// A mistake, as far as points are concerned.
struct Charge {
  std::string home;  ///< The group that is meant to catch it, if any is.
  bool output_is_right = false;
};

/// A named case before it is scored.
struct Tally {
  CaseResult result;
  GameSet::Origin origin = GameSet::Origin::aimed;
  std::vector<std::size_t> charges;  ///< The mistakes that fail it.
  /// Set for a case that was skipped through no fault of the program's; it then counts for nothing.
  bool is_excused = false;
  /// Set for a function that fails only through a mistake that games already pay for.
  bool repeats_a_charge = false;
};

/// The group that is meant to catch this kind of mistake; empty if none is.
std::string home_group(FindingKind kind);

/// Fills in the report's cases, groups and score. Each group pays evenly per named case.
///
/// One mistake is charged to one group. Where it also fails cases of another group, those keep their
/// points, as long as most of that group's games pass or the output was right anyway.
void score(const Spec& spec, std::vector<Tally> tallies, const std::vector<Charge>& charges, Report& report);

}  // namespace fourcheck
