#pragma once

#include <memory>
#include <set>

#include "model/runner.hpp"

namespace fourcheck {

/// Runs one submission's jobs by the protocol in hosting/protocol.hpp.
class WarmHost {
 public:
  virtual ~WarmHost() = default;

  virtual bool is_willing() const = 0;
  virtual bool scratch_is_changed() const = 0;
  /// Sends as many of `jobs` as make a batch, and returns how many. `outcomes` gets one for each, up to
  /// the first that the host is slow on, dies on or is unsure of; such a host is of no further use.
  virtual std::size_t run(std::span<const Job> jobs, std::vector<Outcome>& outcomes) = 0;
};

/// A platform's ways to run one program for one task.
struct Hosting {
  std::function<std::unique_ptr<WarmHost>(Speed, const Job& first_job)> start_host;
  /// Completes an outcome that a host gave.
  std::function<void(const Job&, Outcome&)> finish;
  std::function<Outcome(const Job&)> run_fresh;
};

/// See `Built::runner`.
std::unique_ptr<Runner> make_warm_runner(Hosting hosting, Task task, Pace& pace);

/// Makes an outcome that was read from notes keep its promises.
void settle_outcome(const Job& job, Outcome& outcome);
/// What happens in the lab's own files is not the student's doing. See `Source::provided`.
void drop_observations_in(const std::set<std::string>& provided, Outcome& outcome);

}  // namespace fourcheck
