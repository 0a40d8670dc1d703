#pragma once

#include "lab/spec.hpp"
#include "model/runner.hpp"

namespace fourcheck {

/// One run of a fake program: all that it can see and do.
class Console {
 public:
  /// Thrown to end the run.
  struct Ended {};

  /// `clock` is the platform's, in seconds.
  Console(const Job& job, Task task, Speed speed, double& clock);

  void print(std::string_view text) { outcome.output += text; }
  /// Prints the prompt and takes a line. Ends the run if there is none.
  std::string ask(std::string_view prompt);
  /// Moves the clock on. Ends the run at its limit, and throws OutOfTime at its deadline.
  void spend(double seconds);
  [[noreturn]] void hang();
  [[noreturn]] void crash(Fault fault);

  const Job& job;
  const Task task;
  const Speed speed;
  Outcome outcome;

 private:
  double& clock_;
  double spent_ = 0;
  std::string_view unread_;
};

/// A student's program for a lab in the short form, with its required functions. It is right until `lab` or a
/// hook is changed:
///
///     program.lab.rules.first_column = 1;
///     program.on_size = [](Console&, Size& size) { std::swap(size.rows, size.columns); };
struct FakeProgram {
  using Board = reference::Board;

  /// The rules and words as the student understood them.
  reference::Lab lab;
  /// Before each game and each call.
  std::function<void(Console&)> on_start{};
  /// After the size is read, and before the first board.
  std::function<void(Console&, reference::Size&)> on_size{};
  /// After the board of each move, and before its ending.
  std::function<void(Console&, const Board&)> on_move{};
  std::function<void(Console&)> on_game_over{};
  std::function<bool(Console&, const Board&, reference::Cell)> is_win{};
  std::function<std::string(const Board&)> picture{};
  /// In place of the whole game.
  std::function<void(Console&)> main{};

  void play(Console& console) const;
  /// Answers the request that `encode_call` made for one of `contracts`.
  void call(Console& console, const std::vector<FunctionContract>& contracts) const;
};

}  // namespace fourcheck
