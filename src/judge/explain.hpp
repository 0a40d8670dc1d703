#pragma once

#include "judge/format.hpp"
#include "judge/mistakes.hpp"
#include "lab/spec.hpp"
#include "model/report.hpp"

namespace fourcheck {

/// One game, run and judged.
struct Trial {
  reference::Session game;
  Outcome outcome;
  Judgement judgement{};
};

/// A finding that holds just the game, and the program's output with what the judge read in it.
Finding finding_for_game(FindingKind kind, const Judge& judge, const reference::Session& game,
                         const Outcome& outcome);

/// The facts of a failed game, as far as its fault: a sentence, the board with its marks, and the text that
/// differs.
Finding describe_failure(const Spec& spec, const Judge& judge, const Trial& trial);
Finding describe_difference(const Judge& judge, const Trial& trial, const FormatDifference& difference);

/// Adds what the program's other games show of the cause, and the heading for the mistake.
void add_diagnosis(const Spec& spec, const Mistake& mistake, const reference::Session& game,
                   Finding& finding);

/// A few lines as the lab prints them, and as a program did.
struct TextPair {
  std::string expected{};
  std::string printed{};
};

struct ShownRun {
  ShownGame game;
  TextPair texts{};  ///< At its difference.
};

/// A whole run for a viewer, with the first thing that the judge holds against it.
ShownRun show_run(const Spec& spec, const Judge& judge, const Trial& trial, const Turns& turns);
/// A finding's run for a viewer. The output of one that was stored without it is read again.
std::optional<ShownGame> show_finding(const Spec& spec, const Finding& finding);

/// "IndexError: list index out of range (index 4, size 4)".
std::string describe_fault(const Fault& fault);
/// The whole sentence, which begins with `when`.
std::string describe_fault(const std::string& when, FindingKind kind, const Fault& fault, bool is_caught,
                           const Spec& spec);
/// "ran for too long", to follow "the program".
std::string describe_breach(Breach breach, const LimitSpec& limits);

}  // namespace fourcheck
