#include "grading/bench.hpp"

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

Bench::Bench(const Platform& platform, const Spec& spec, const Built& program, bool cold)
    : platform_(platform),
      spec_(spec),
      program_(program),
      pace_(cold ? std::vector<Speed>{} : program.facts().speeds),
      runners_(platform.workers()) {}

Runner& Bench::runner(Task task, int worker) {
  std::unique_ptr<Runner>& runner = runners_.at(worker).at(static_cast<std::size_t>(task));
  if (!runner) runner = program_.runner(task, pace_);
  return *runner;
}

}  // namespace fourcheck
