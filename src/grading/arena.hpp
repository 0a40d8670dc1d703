#pragma once

#include <array>

#include "judge/explain.hpp"
#include "lab/spec.hpp"
#include "model/platform.hpp"

namespace fourcheck {

/// The limits for a run that should print `expected_bytes`. Instrumented code gets more time.
Limits limits_for(const LimitSpec& limits, std::size_t expected_bytes, Task task = Task::play);

/// What the observing pass saw in a game, as judgements.
std::vector<Judgement> judge_observations(const reference::Session& game, const Outcome& outcome);

/// Where one submission's games are played: its program, with a warm runner for each worker.
class Arena {
 public:
  Arena(const Platform& platform, const Spec& spec, const Built& program, bool strict, bool cold);

  const Platform& platform() const { return platform_; }
  const Spec& spec() const { return spec_; }
  const Built& program() const { return program_; }
  const Judge& judge() const { return judge_; }
  /// From then on, games are typed and read that way. Not to be called while games are running.
  void speak(Dialect dialect) { judge_.set_dialect(std::move(dialect)); }
  Pace& pace() { return pace_; }
  /// From then on, playing throws OutOfTime. Not to be called while games are running.
  void stop_at(Deadline deadline) { deadline_ = deadline; }
  Deadline deadline() const { return deadline_; }
  Job job_for(const reference::Session& game, Task task = Task::play) const;

  /// For `play` and `observe`. Only that worker of the outermost `for_each` over this arena may use it.
  Runner& runner(Task task, int worker);
  Trial play_warm(const Strings& inputs, int worker, Task task = Task::play);
  Trial play_fresh(const Strings& inputs, Task task = Task::play) const;

 private:
  Trial judged(reference::Session game, Outcome outcome, Task task) const;

  const Platform& platform_;
  const Spec& spec_;
  const Built& program_;
  Judge judge_;
  Pace pace_;
  Deadline deadline_;
  std::vector<std::array<std::unique_ptr<Runner>, 2>> runners_;
};

}  // namespace fourcheck
