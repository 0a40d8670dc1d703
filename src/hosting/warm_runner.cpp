#include "hosting/warm_runner.hpp"

#include <map>

#include "hosting/call_sequence.hpp"
#include "hosting/notes.hpp"
#include "hosting/screen_clearing.hpp"

namespace fourcheck {
namespace {

/// Hosts lost to runs that then go well in a fresh process, before the speed is given up.
constexpr int k_most_needless_restarts = 3;

class WarmRunner : public Runner {
 public:
  WarmRunner(Hosting hosting, Task task, Pace& pace)
      : hosting_(std::move(hosting)), task_(task), pace_(pace) {}

  void run(std::span<const Job> jobs, const Take& take) override {
    for (std::size_t next = 0; next < jobs.size();) {
      jobs[next].deadline.throw_if_passed();
      const Speed speed = pace_.speed();
      std::vector<Outcome> outcomes;
      bool host_failed = false;
      if (speed != Speed::fresh) host_failed = !run_in_host(jobs.subspan(next), speed, outcomes);
      for (Outcome& outcome : outcomes) {
        hosting_.finish(jobs[next], outcome);
        if (outcome.fault && !outcome.fault->site.empty()) look_up_line(*outcome.fault, jobs[next]);
        if (!take(next++, std::move(outcome))) return;
      }
      if (speed != Speed::fresh && (!host_failed || pace_.speed() != speed)) continue;

      Outcome outcome = hosting_.run_fresh(jobs[next]);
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
      host_ = hosting_.start_host(speed, jobs[0]);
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
      faults_by_site_[fault.site] = hosting_.run_fresh(job).fault.value_or(Fault{});
    fault.file = faults_by_site_[fault.site].file;
    fault.line = faults_by_site_[fault.site].line;
  }

  bool give_up(Speed speed) {
    host_.reset();
    pace_.step_down_from(speed);
    return false;
  }

  Hosting hosting_;
  Task task_;
  Pace& pace_;
  std::unique_ptr<WarmHost> host_;
  Speed host_speed_ = Speed::fresh;
  int needless_restarts_ = 0;
  std::map<std::string, Fault> faults_by_site_;
};

}  // namespace

std::unique_ptr<Runner> make_warm_runner(Hosting hosting, Task task, Pace& pace) {
  return std::make_unique<WarmRunner>(std::move(hosting), task, pace);
}

void settle_outcome(const Job& job, Outcome& outcome) {
  clamp_reads(outcome, job.input);
  settle_returns(outcome, job.calls);
  drop_screen_clearing(outcome);
}

void drop_observations_in(const std::set<std::string>& provided, Outcome& outcome) {
  std::erase_if(outcome.observations, [&](const Fault& seen) { return provided.contains(seen.file); });
}

}  // namespace fourcheck
