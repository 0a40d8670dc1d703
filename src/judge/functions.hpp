#pragma once

#include "judge/mistakes.hpp"
#include "judge/parts.hpp"
#include "model/outcome.hpp"
#include "model/verdict.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// What one call of a required function shows.
struct CallJudgement {
  enum class Fault {
    none,
    absent,     ///< It cannot be called at all.
    wrong_row,  ///< The chip is placed rightly, and something else is returned.
    wrong_truth,
    error,  ///< It crashed or reached a limit.
    other,
  };

  Verdict verdict = Verdict::pass;
  Fault fault = Fault::none;
  std::string message{};  ///< For a pass, a warning or nothing.
  std::string expected{};
  std::string actual{};
  bool is_exact = true;
  Parts wrong_parts{};  ///< For `wrong-format`.
  /// What another method did that kept this one from a fair test, as a clause. The verdict is then a pass.
  std::string obstacle{};

  bool handles_the_board() const {
    return obstacle.empty() && (verdict != Verdict::wrong_answer || fault == Fault::wrong_row);
  }
};

/// With a `habit`, the call is held to the contract as a student with that habit understands it, and a
/// board is to be printed as `dialect` has it.
CallJudgement judge_call(const Spec& spec, const FunctionContract& contract, const Call& call,
                         const Outcome& outcome, bool strict, Habit habit = {}, const Dialect& dialect = {});

/// Whether a wrong call makes a mistake that the program's games show: it stops at the same line, or takes
/// the same kind of position for an ending, or for none.
bool repeats(const Mistake& mistake, const reference::Lab& lab, Role role, const Call& call,
             const Outcome& outcome, const CallJudgement& judgement);

/// "upside down...": how a board with this habit differs from the lab's.
std::string describe_orientation(Habit habit, const FunctionContract& contract);
/// "It acts as if the board were stored upside down...".
std::string describe_habit(Habit habit, const FunctionContract& contract);

}  // namespace fourcheck
