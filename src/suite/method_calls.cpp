#include "suite/method_calls.hpp"

namespace fourcheck {
namespace {

using namespace reference;

Invocation invocation_of(const FunctionContract& method, const Call& call, const Rules& rules, Habit habit) {
  Invocation invocation{method.name};
  for (const Argument argument : method.arguments) {
    invocation.arguments.push_back({argument == Argument::chip ? Value::Kind::text : Value::Kind::integer,
                                    argument_as_passed(argument, call, rules, habit)});
  }
  return invocation;
}

/// From the bottom up, but the last move last, since a class may remember it.
std::vector<Cell> filling_order(const Call& call) {
  std::vector<Cell> cells;
  for (int row = 0; row < call.board.rows(); ++row) {
    for (int column = 0; column < call.board.columns(); ++column) {
      if (call.board.at({row, column}) != 0) cells.push_back({row, column});
    }
  }
  std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) { return cell != call.cell; });
  return cells;
}

}  // namespace

MethodTest::MethodTest(const FunctionContract& contract, const Call& call, const Rules& rules, Habit habit) {
  habit = as_stored(habit, contract);
  const BoardClass& owner = *contract.owner;
  const auto add = [&](Invocation invocation) {
    sequence.calls.push_back(std::move(invocation));
    return sequence.calls.size() - 1;
  };
  const Invocation look =
      owner.cells.empty() ? invocation_of(owner.print.value(), call, rules, habit) : Invocation{owner.cells};
  add(invocation_of(owner.constructor, call, rules, habit));
  Call move = call;
  for (const Cell cell : filling_order(call)) {
    move.cell = cell;
    move.player = call.board.at(cell);
    add(invocation_of(owner.insert, move, rules, habit));
  }
  look_before = look_after = add(look);
  if (contract.role == Role::initialize) return;
  tested = add(invocation_of(contract, call, rules, habit));
  look_after = add(look);
}

}  // namespace fourcheck
