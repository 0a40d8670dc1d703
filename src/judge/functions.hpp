#pragma once

#include "judge/verdict.hpp"
#include "run/outcome.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// What one call of a required function shows.
struct CallJudgement {
  enum class Fault {
    none,
    absent,  ///< It cannot be called at all.
    wrong_truth,
    error,  ///< It crashed or reached a limit.
    other,
  };

  Verdict verdict = Verdict::pass;
  Fault fault = Fault::none;
  std::string message;  ///< For a pass, a warning or nothing.
  std::string expected;
  std::string actual;
  bool is_exact = true;
};

/// With a `habit`, the call is held to the contract as a student with that habit understands it.
CallJudgement judge_call(const Spec& spec, const FunctionContract& contract, const Call& call,
                         const Outcome& outcome, bool strict, Habit habit = {});

/// "It seems to keep the board upside down...".
std::string describe_habit(Habit habit, const FunctionContract& contract);

}  // namespace fourcheck
