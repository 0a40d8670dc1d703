#pragma once

#include "grading/bench.hpp"
#include "judge/explain.hpp"

namespace fourcheck {

/// What the observing pass saw in a game, as judgements.
std::vector<Judgement> judge_observations(const reference::Session& game, const Outcome& outcome);

/// Where one submission's games are played and judged.
class Arena : public Bench {
 public:
  Arena(const Platform& platform, const Spec& spec, const Built& program, bool strict, bool cold);

  const Judge& judge() const { return judge_; }
  /// From then on, games are typed and read that way. Not to be called while games are running.
  void speak(Dialect dialect) { judge_.set_dialect(std::move(dialect)); }
  Job job_for(const reference::Session& game, Task task = Task::play) const;

  Trial play_warm(const Strings& inputs, int worker, Task task = Task::play);
  Trial play_fresh(const Strings& inputs, Task task = Task::play) const;

 private:
  Trial judged(reference::Session game, Outcome outcome, Task task) const;

  Judge judge_;
};

}  // namespace fourcheck
