#include "run/runner.hpp"

#include "run/host.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_start_attempts = 3;

void finish(const Program& program, const Job& job, Outcome& outcome) {
  settle_outcome(job, outcome);
  if (program.finish) program.finish(outcome);
  drop_observations_in(program.provided, outcome);
}

/// A call of one of the game's functions needs its host even when fresh; that host gets just the one request.
Outcome read_lone_call(const Captured& run) {
  ReplyReader replies;
  replies.feed(run.output);
  std::optional<Outcome> greeting = replies.next();
  if (std::optional<Outcome> reply = greeting ? replies.next() : std::nullopt) {
    reply->started = true;
    return std::move(*reply);
  }
  return read_outcome("", run.errors);
}

}  // namespace

Outcome run_fresh(const Program& program, Task task, const Job& job) {
  const bool is_call = task == Task::call;
  // A sequence runs as a game does, so that what its first calls did outlives one that is stopped.
  const bool is_hosted = is_call && job.calls.calls.empty();
  for (int attempt = 1;; ++attempt) {
    Limits limits = job.limits;
    if (is_call) limits.output_bytes += k_reply_notes_limit;
    const PreparedLaunch prepared(program, task, Speed::fresh, limits);
    Launch launch = prepared.launch();
    std::ranges::copy(arguments_of(job), std::back_inserter(launch.command));
    if (!job.calls.calls.empty()) launch.environment.emplace_back("FOURCHECK_SEQUENCE=1");
    Captured run = run_captured(launch, is_hosted ? encode_request(job) : input_of(job), job.deadline);
    Outcome outcome = is_hosted ? read_lone_call(run) : read_outcome(std::move(run.output), run.errors);
    outcome.is_fresh = true;
    // A note could claim any exit; only the warden's word counts. A call's host may have forked for it.
    if (!is_hosted || !run.exit.succeeded()) outcome.exit = run.exit;
    if (is_call && outcome.output.size() > job.limits.output_bytes) outcome.exit.breach = Breach::output;
    // How much more got through before it was stopped is chance.
    outcome.output.resize(std::min(outcome.output.size(), job.limits.output_bytes));
    if (outcome.started) {
      finish(program, job, outcome);
      return outcome;
    }
    if (attempt == k_start_attempts) {
      throw GraderError(program.toolchain + " failed before the program began" +
                        (run.exit.breach != Breach::none ? ", at one of the lab's limits" : "") + ": " +
                        visible(trim(outcome.errors + outcome.output).substr(0, 600)) +
                        "\nRun 'fourcheck doctor'.");
    }
  }
}

std::unique_ptr<Runner> make_runner(const Program& program, Task task, Pace& pace) {
  return make_warm_runner({[&program, task](Speed speed, const Job& job) {
                             return std::make_unique<Host>(program, task, speed, job);
                           },
                           [&program](const Job& job, Outcome& outcome) { finish(program, job, outcome); },
                           [&program, task](const Job& job) { return run_fresh(program, task, job); }},
                          task, pace);
}

}  // namespace fourcheck
