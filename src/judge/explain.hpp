#pragma once

#include "judge/mistakes.hpp"
#include "lab/spec.hpp"
#include "model/report.hpp"

namespace fourcheck {

/// The facts of one failed game: a sentence, the board with its marks, and the text that differs.
Finding describe_failure(const Spec& spec, const reference::Session& game, const Outcome& outcome,
                         const Judgement& judgement);

/// Adds what the program's other games show of the cause, and the heading for the mistake.
void add_diagnosis(const Spec& spec, const Mistake& mistake, const reference::Session& game,
                   Finding& finding);

/// A finding that holds just the game and the program's output.
Finding finding_for_game(FindingKind kind, const reference::Session& game, const Outcome& outcome);

/// "IndexError: list index out of range (index 4, size 4)".
std::string describe_fault(const Fault& fault);
/// "ran for too long", to follow "the program".
std::string describe_breach(Breach breach, const LimitSpec& limits);
Strings rows_of(const reference::Board& board, const reference::Rules& rules);

}  // namespace fourcheck
