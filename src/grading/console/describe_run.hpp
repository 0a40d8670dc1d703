#pragma once

#include "judge/console/console_judge.hpp"
#include "model/report.hpp"

// Puts what a run of a console lab showed into a finding.
namespace fourcheck::console {

/// One run of a program, judged.
struct Tried {
  Run run;  ///< The solution's.
  Outcome outcome{};
  Ruling ruling{};
};

struct RunDescriber {
  const Spec& spec;
  std::string solutions_language;
  std::string language;

  /// Holds only the input and the output, and both sides' screens at `turn`.
  Finding finding_for(FindingKind kind, const Tried& tried, std::size_t turn) const;
  /// With `is_observed`, the judgement is of something that the program ran past.
  Finding describe_failure(const Tried& tried, bool is_observed = false) const;
  Finding describe_slip(const Tried& tried, const TextSlip& slip) const;
};

}  // namespace fourcheck::console
