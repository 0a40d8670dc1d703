#include "grading/arena.hpp"

namespace fourcheck {

std::vector<Judgement> judge_observations(const reference::Session& game, const Outcome& outcome) {
  std::vector<Judgement> seen;
  // A program that took in all its input at once runs off the end of it, which is not held against it.
  if (!game.is_over() && outcome.saw_end_of_input) return seen;
  for (const Fault& fault : outcome.observations) {
    const bool is_negative = fault.kind == Fault::Kind::negative;
    seen.push_back({Verdict::out_of_bounds,
                    is_negative ? FindingKind::negative_index : FindingKind::out_of_bounds,
                    {.move = static_cast<int>(game.moves().size()), .lines = game.transcript().inputs.size()},
                    fault});
  }
  return seen;
}

Arena::Arena(const Platform& platform, const Spec& spec, const Built& program, bool strict, bool cold)
    : Bench(platform, spec, program, cold), judge_(strict) {}

Job Arena::job_for(const reference::Session& game, Task task) const {
  return job_to_play(game, judge_.dialect(), limits_for(spec().limits, game.transcript().output.size(), task),
                     deadline());
}

Trial Arena::judged(reference::Session game, Outcome outcome, Task task) const {
  Judgement judgement = task == Task::play ? judge_.judge(game, outcome) : Judgement{};
  return {std::move(game), std::move(outcome), std::move(judgement)};
}

Trial Arena::play_warm(const Strings& inputs, int worker, Task task) {
  reference::Session game = reference::play(spec().lab, inputs);
  Outcome outcome = runner(task, worker).run_one(job_for(game, task));
  return judged(std::move(game), std::move(outcome), task);
}

Trial Arena::play_fresh(const Strings& inputs, Task task) const {
  reference::Session game = reference::play(spec().lab, inputs);
  Outcome outcome = program().run_fresh(task, job_for(game, task));
  return judged(std::move(game), std::move(outcome), task);
}

}  // namespace fourcheck
