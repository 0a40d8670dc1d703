#pragma once

#include "model/outcome.hpp"
#include "repair/locate/outline.hpp"

namespace fourcheck::locate {

/// In place of the number of a step or of a call.
inline constexpr int k_none = -1;

/// Steps from `begin` up to, but without, `end`.
struct Span {
  int begin = 0;
  int end = 0;
};

/// One run of a statement.
struct Step {
  const Statement* statement = nullptr;
  int call = 0;
  int previous = k_none;  ///< In the same call.
};

/// One run of a function, or of the code outside any.
struct Call {
  std::string name{};
  int caller = k_none;  ///< The step that made it.
  Span steps{};         ///< With those of its own calls.
  int last = k_none;    ///< Its own last step.
  /// The `return` that ended it, if one did.
  const Statement* exit = nullptr;
  std::string value{};

  /// What it returned, as a truth value, if the trace or the text of its `return` tells.
  std::optional<bool> answer() const;
};

/// What a program did, from the events of model/trace.hpp. They are untrusted: whatever names no statement
/// is dropped.
class Trace {
 public:
  /// Leaves `outcome` as a run without events would have made it.
  Trace(const Outline& outline, Outcome& outcome);

  int size() const { return static_cast<int>(steps_.size()); }
  const Step& step(int number) const { return steps_.at(number); }
  /// Null for `k_none`.
  const Statement* statement(int number) const { return number == k_none ? nullptr : step(number).statement; }
  const std::vector<Call>& calls() const { return calls_; }
  const Call& call_of(int number) const { return calls_.at(step(number).call); }
  /// Null for the code outside any function.
  const Statement* function_of(const Call& call) const;
  std::vector<const Call*> calls_by(int number) const;

  /// The step that printed this byte.
  int printer_of(std::size_t offset) const;
  /// Where the text of each step that printed in the span begins, and that text.
  struct Print {
    std::size_t offset = 0;
    int step = k_none;
    std::string text{};
  };
  std::vector<Print> prints_in(Span span) const;

  std::size_t lines_taken() const { return reads_.size(); }
  /// The step that took a line, counted from 0.
  int reader_of(std::size_t line) const { return reads_.at(line).step; }
  /// From when it had taken so many lines until it took the next.
  Span turn(std::size_t lines) const;
  Span whole() const { return {0, size()}; }

  int times(const Statement* statement, Span span) const;
  /// The same, but for a loop its rounds, without the test that ends it.
  int times_as_counted(const Statement* statement, Span span) const;
  /// Its last step in the span, or `k_none`.
  int last_run(const Statement* statement, Span span) const;
  /// Those that ran, each once, in the order of their first runs.
  Statements statements_in(Span span) const;
  /// The most rounds that a loop made before its own test ended it, if that happened and can be seen.
  std::optional<int> rounds(const Statement* loop, Span span) const;
  /// Which of its rounds a step inside it belongs to, counted from 1; 0 if that cannot be seen.
  int round_at(const Statement* loop, int number) const;

 private:
  struct Read {
    int step = k_none;
    int steps_before = 0;
  };
  class Reader;

  std::vector<Step> steps_;
  std::vector<Call> calls_;
  std::vector<Print> prints_;
  std::vector<int> steps_before_print_;
  std::vector<Read> reads_;
};

}  // namespace fourcheck::locate
