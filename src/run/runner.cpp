#include "run/runner.hpp"

#include "run/call_sequence.hpp"
#include "run/host.hpp"
#include "run/screen_clearing.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_start_attempts = 3;
/// Hosts lost to runs that then go well in a fresh process, before the speed is given up.
constexpr int k_most_needless_restarts = 3;

void finish(const Program& program, const Job& job, Outcome& outcome) {
  clamp_reads(outcome, job.input);
  settle_returns(outcome, job.calls);
  drop_screen_clearing(outcome);
  if (program.finish) program.finish(outcome);
  std::erase_if(outcome.observations,
                [&](const Fault& seen) { return program.provided.contains(seen.file); });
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

class WarmRunner : public Runner {
 public:
  WarmRunner(const Program& program, Task task, Pace& pace) : program_(program), task_(task), pace_(pace) {}

  void run(std::span<const Job> jobs, const Take& take) override {
    for (std::size_t next = 0; next < jobs.size();) {
      jobs[next].deadline.throw_if_passed();
      const Speed speed = pace_.speed();
      std::vector<Outcome> outcomes;
      bool host_failed = false;
      if (speed != Speed::fresh) host_failed = !run_in_host(jobs.subspan(next), speed, outcomes);
      for (Outcome& outcome : outcomes) {
        finish(program_, jobs[next], outcome);
        if (outcome.fault && !outcome.fault->site.empty()) look_up_line(*outcome.fault, jobs[next]);
        if (!take(next++, std::move(outcome))) return;
      }
      if (speed != Speed::fresh && (!host_failed || pace_.speed() != speed)) continue;

      Outcome outcome = run_fresh(program_, task_, jobs[next]);
      const bool was_needless = host_failed && outcome.exit.breach == Breach::none && !outcome.fault;
      if (was_needless && ++needless_restarts_ % k_most_needless_restarts == 0) pace_.step_down_from(speed);
      if (!take(next++, std::move(outcome))) return;
    }
  }

 private:
  /// Runs the first few jobs. Returns false if the job after the last outcome needs another way.
  bool run_in_host(std::span<const Job> jobs, Speed speed, std::vector<Outcome>& outcomes) {
    if (!host_ || host_speed_ != speed) {
      host_.reset();
      host_ = std::make_unique<Host>(program_, task_, speed, jobs[0]);
      host_speed_ = speed;
      if (!host_->is_willing()) return give_up(speed);
    }
    const std::size_t sent = host_->run(jobs, outcomes);
    if ((task_ != Task::call || !jobs[0].calls.calls.empty()) && host_->scratch_is_changed()) {
      // One game's files would be there for the next.
      outcomes.clear();
      return give_up(speed);
    }
    if (outcomes.size() < sent) host_.reset();
    return outcomes.size() == sent;
  }

  void look_up_line(Fault& fault, const Job& job) {
    if (!faults_by_site_.contains(fault.site))
      faults_by_site_[fault.site] = run_fresh(program_, task_, job).fault.value_or(Fault{});
    fault.file = faults_by_site_[fault.site].file;
    fault.line = faults_by_site_[fault.site].line;
  }

  bool give_up(Speed speed) {
    host_.reset();
    pace_.step_down_from(speed);
    return false;
  }

  const Program& program_;
  Task task_;
  Pace& pace_;
  std::unique_ptr<Host> host_;
  Speed host_speed_ = Speed::fresh;
  int needless_restarts_ = 0;
  std::map<std::string, Fault> faults_by_site_;
};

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
  return std::make_unique<WarmRunner>(program, task, pace);
}

}  // namespace fourcheck
