#pragma once

#include <optional>
#include <span>

#include "hosting/protocol.hpp"
#include "hosting/warm_runner.hpp"
#include "run/runner.hpp"

namespace fourcheck {

/// A warm, sandboxed process that runs one submission's jobs.
class Host final : public WarmHost {
 public:
  /// Starts the host and waits for its greeting. Throws OutOfTime.
  Host(const Program& program, Task task, Speed speed, const Job& first_job);

  bool is_willing() const override { return willing_; }
  bool has_died() const { return died_; }
  bool scratch_is_changed() const override { return prepared_.scratch_is_changed(); }
  std::size_t run(std::span<const Job> jobs, std::vector<Outcome>& outcomes) override;

 private:
  /// Only time that the host spends computing or sleeping counts against `seconds`.
  std::optional<Outcome> await_reply(double seconds, Deadline deadline);

  PreparedLaunch prepared_;
  Descriptor socket_;
  std::optional<Process> process_;
  ReplyReader replies_;
  std::string unsent_;
  bool willing_ = false;
  bool died_ = false;
};

}  // namespace fourcheck
