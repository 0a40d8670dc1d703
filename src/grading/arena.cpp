#include "grading/arena.hpp"

namespace fourcheck {
namespace {

/// A transcript this long doubles the time limits. Python needs about a tenth of the base to print it.
constexpr double k_bytes_per_extra_limit = 400'000;
constexpr std::size_t k_output_factor = 4;
constexpr double k_observing_factor = 3;

}  // namespace

Limits limits_for(const LimitSpec& limits, std::size_t expected_bytes, Task task) {
  const double scale = (1 + static_cast<double>(expected_bytes) / k_bytes_per_extra_limit) *
                       (task == Task::observe ? k_observing_factor : 1);
  return {limits.cpu_seconds * scale, limits.wall_seconds * scale, limits.memory_mb * k_megabyte,
          limits.output_kb * k_kilobyte + k_output_factor * expected_bytes};
}

std::vector<Judgement> judge_observations(const reference::Session& game, const Outcome& outcome) {
  std::vector<Judgement> seen;
  // A program that took in all its input at once runs off the end of it, which is not held against it.
  if (game.result() == reference::Result::unfinished && outcome.saw_end_of_input) return seen;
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
    : platform_(platform),
      spec_(spec),
      program_(program),
      judge_(spec.lab, strict),
      pace_(cold ? std::vector<Speed>{} : program.facts().speeds),
      runners_(platform.workers()) {}

Job Arena::job_for(const reference::Session& game, Task task) const {
  Job job{.limits = limits_for(spec_.limits, game.transcript().output.size(), task), .deadline = deadline_};
  for (const std::string& line : lines_to_type(game, judge_.dialect())) (job.input += line) += '\n';
  return job;
}

Runner& Arena::runner(Task task, int worker) {
  std::unique_ptr<Runner>& runner = runners_.at(worker).at(task == Task::play ? 0 : 1);
  if (!runner) runner = program_.runner(task, pace_);
  return *runner;
}

Trial Arena::judged(reference::Session game, Outcome outcome, Task task) const {
  Judgement judgement = task == Task::play ? judge_.judge(game, outcome) : Judgement{};
  return {std::move(game), std::move(outcome), std::move(judgement)};
}

Trial Arena::play_warm(const Strings& inputs, int worker, Task task) {
  reference::Session game = reference::play(spec_.lab, inputs);
  Outcome outcome = runner(task, worker).run_one(job_for(game, task));
  return judged(std::move(game), std::move(outcome), task);
}

Trial Arena::play_fresh(const Strings& inputs, Task task) const {
  reference::Session game = reference::play(spec_.lab, inputs);
  Outcome outcome = program_.run_fresh(task, job_for(game, task));
  return judged(std::move(game), std::move(outcome), task);
}

}  // namespace fourcheck
