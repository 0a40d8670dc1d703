#pragma once

#include "grading/arena.hpp"
#include "grading/play_suite.hpp"
#include "model/report.hpp"

// Turns what the suite showed into findings, each shrunk and then confirmed in fresh processes. Once the
// arena's time is up, a finding is made from the game that first showed it.
namespace fourcheck {

/// It is of the kind `flaky` if the mistake does not repeat. `seeds` are small games, simplest first.
Finding investigate(Arena& arena, int worker, const Mistake& mistake, const std::vector<Strings>& seeds,
                    bool may_shrink);

/// Says that what the finding describes was seen only some of the time.
void mark_as_flaky(Finding& finding);

/// Each distinct difference in wording or spacing once, and the warning for spaces that were forgiven.
std::vector<Finding> format_findings(const Arena& arena, const Suite& suite, const SuiteResult& result);

/// For a program that never asked for input: makes the cause the finding's message, if the language knows it.
void add_why_it_stopped(const Built& program, const Outcome& outcome, Finding& finding);

/// The cause, if the program ended or hung before it asked for anything.
std::optional<Finding> why_no_prompt(const Arena& arena, const Trial& first_game);

}  // namespace fourcheck
