#pragma once

#include <string>

#include "course/slurm_queue.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// A job in Slurm's queue. It is cancelled with this object, unless it was seen to end.
class SlurmJob {
 public:
  /// `arguments` follow sbatch. Throws GraderError if Slurm is missing or refuses the job.
  explicit SlurmJob(const Strings& arguments);
  SlurmJob(const SlurmJob&) = delete;
  SlurmJob& operator=(const SlurmJob&) = delete;
  ~SlurmJob();

  const std::string& id() const { return id_; }
  /// Asks squeue. Throws GraderError if that has failed many times running.
  bool has_ended();
  /// As of the last answer to `has_ended`.
  const QueuedTasks& tasks() const { return tasks_; }
  void cancel();

 private:
  Strings on_its_cluster(Strings command) const;

  std::string id_;
  std::string cluster_;
  QueuedTasks tasks_;
  bool ended_ = false;
  int failed_queries_ = 0;
};

/// Throws GraderError with the fix unless Slurm's commands are on PATH.
void require_slurm();

}  // namespace fourcheck
