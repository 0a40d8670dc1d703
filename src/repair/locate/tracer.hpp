#pragma once

#include "grading/arena.hpp"
#include "grading/grader.hpp"
#include "repair/locate/trace.hpp"
#include "repair/locate/trace_runner.hpp"

namespace fourcheck::locate {

/// A traced game, judged without its events.
struct Played {
  Trial trial;
  Trace trace;
  Dialect dialect;

  /// What ran once the program had been given so many of the lab's lines.
  Span turn_after(std::size_t lines) const;
  Span last_turn() const { return turn_after(trial.game.transcript().inputs.size()); }
  /// The step that printed a win or a draw in the last turn, or `k_none`.
  int announcement(bool of_a_draw) const;
};

/// Plays one submission's games under its tracer, each at most once. Its calls throw OutOfTime.
class Tracer {
 public:
  /// All the arguments must outlive it.
  Tracer(const Grader& grader, const Graded& graded, const Outline& outline);

  /// Null if there is no trace. A game that `runs_away` gives the start of one.
  const Played* play(const Strings& game, bool runs_away = false);
  /// A small game of our own in which the program rightly ends with such a win; null if none was found.
  const Played* control(reference::Direction direction, int player);

 private:
  const Grader& grader_;
  const Graded& graded_;
  const Outline& outline_;
  TraceRunner runner_;
  Judge judge_;
  std::map<Strings, std::optional<Played>> played_;
};

}  // namespace fourcheck::locate
