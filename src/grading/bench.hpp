#pragma once

#include <array>

#include "lab/spec.hpp"
#include "model/platform.hpp"

namespace fourcheck {

/// The limits for a run that should print `expected_bytes`. Instrumented code gets more time.
Limits limits_for(const LimitSpec& limits, std::size_t expected_bytes, Task task = Task::play);

/// Where one program is run, with a warm runner for each worker.
class Bench {
 public:
  Bench(const Platform& platform, const Spec& spec, const Built& program, bool cold);

  const Platform& platform() const { return platform_; }
  const Spec& spec() const { return spec_; }
  const Built& program() const { return program_; }
  Pace& pace() { return pace_; }
  /// From then on, playing throws OutOfTime. Not to be called while games are running.
  void stop_at(Deadline deadline) { deadline_ = deadline; }
  Deadline deadline() const { return deadline_; }

  /// For `play`, `observe` and, in Python and Java, `call`. Only that worker of the outermost `for_each` over
  /// this bench may use it.
  Runner& runner(Task task, int worker);

 private:
  const Platform& platform_;
  const Spec& spec_;
  const Built& program_;
  Pace pace_;
  Deadline deadline_;
  std::vector<std::array<std::unique_ptr<Runner>, 3>> runners_;
};

}  // namespace fourcheck
