#pragma once

#include "lab/value.hpp"
#include "suite/calls.hpp"

namespace fourcheck {

/// The calls that test a method: make an object, fill it through its own `insert`, look at it, call the
/// method, and look again. For the constructor, just make it and look.
struct MethodTest {
  MethodTest(const FunctionContract& contract, const Call& call, const reference::Rules& rules, Habit habit);

  CallSequence sequence{.makes_an_object = true};
  /// Places in it.
  std::size_t look_before = 0;
  std::size_t tested = 0;
  std::size_t look_after = 0;
};

}  // namespace fourcheck
