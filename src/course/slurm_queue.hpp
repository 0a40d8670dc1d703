#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

// What Slurm's queue says of a job, and what to make of it.
namespace fourcheck {

/// How many tasks have each state and reason. The reason is empty where Slurm gives none.
using QueuedTasks = std::map<std::pair<std::string, std::string>, int>;

inline constexpr const char* k_squeue_format = "--format=%F|%T|%r";

/// Reads the lines of job `id`, one for each task.
QueuedTasks parse_squeue(std::string_view output, std::string_view id);

struct QueueNews {
  std::string change{};            ///< Empty while the states and reasons are those last told.
  std::string reason_to_cancel{};  ///< Empty while it is worth waiting.
};

class QueueWatch {
 public:
  explicit QueueWatch(std::optional<double> wait_minutes) : wait_minutes_(wait_minutes) {}

  /// `seconds` are counted from the submission.
  QueueNews see(const QueuedTasks& tasks, double seconds);

 private:
  std::optional<double> wait_minutes_;
  QueuedTasks last_;
  double changed_at_ = 0;
  double idle_since_ = 0;
};

}  // namespace fourcheck
