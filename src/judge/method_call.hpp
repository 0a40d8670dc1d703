#pragma once

#include "judge/dialect.hpp"
#include "model/outcome.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// What a call of a required function showed. That of a method is cut out of its `MethodTest`.
struct SeenCall {
  enum class Step : std::uint8_t { none, constructing, filling, looking };

  /// As a plain function's would be.
  Outcome outcome;
  /// An earlier call that kept this one from being made. `outcome` is then its.
  Step failed_step = Step::none;
  /// What the object held before the call, encoded, if that was not the position.
  std::optional<std::string> wrong_position{};
  bool board_is_seen = true;  ///< Else `board_after` says nothing.
};

SeenCall see_call(const reference::Lab& lab, const FunctionContract& contract, const Call& call,
                  const Outcome& outcome, Habit habit, const Dialect& dialect);

}  // namespace fourcheck
