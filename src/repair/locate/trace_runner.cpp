#include "repair/locate/trace_runner.hpp"

#include "grading/bench.hpp"

namespace fourcheck::locate {
namespace {

/// Room for a draw on a board of 8 by 8 that is scanned in full after each move.
constexpr std::size_t k_trace_limit = 3 * k_megabyte;

}  // namespace

std::optional<Outcome> TraceRunner::run(Job job, bool runs_away) {
  if (has_stalled_) return std::nullopt;
  if (!program_) program_ = graded_.program->traced(graded_.build);
  const Built* program = program_->get();
  if (program == nullptr) return std::nullopt;
  const bool is_fresh = runs_away || !job.calls.calls.empty();
  if (!runner_ && !is_fresh) {
    runner_ = program->runner(
        Task::trace, pace_.emplace(grader_.options().cold ? std::vector<Speed>{} : program->facts().speeds));
  }

  job.limits = limits_for(grader_.spec().limits, 0);
  job.limits.output_bytes = k_trace_limit;
  job.deadline = graded_.build.deadline;
  Outcome outcome = is_fresh ? program->run_fresh(Task::trace, job) : runner_->run_one(job);
  // Each run that stalls outside its own code costs a whole limit.
  has_stalled_ = outcome.exit.breach == Breach::cpu || outcome.exit.breach == Breach::wall;
  if (has_stalled_ || (outcome.exit.breach != Breach::none && !runs_away)) return std::nullopt;
  return outcome;
}

}  // namespace fourcheck::locate
