#pragma once

#include "course/shards.hpp"

namespace fourcheck {

struct SlurmOptions {
  int shards = 8;
  int retries = 2;
  Strings sbatch_options;
  /// Follow `fourcheck grade` in each task, which adds --shard and --out.
  Strings grade_arguments{};
  std::optional<long long> jobs;  ///< For each task; by default the processors that Slurm gives it.
  /// How long the job may stand in the queue with no task running; by default for ever.
  std::optional<double> wait_minutes{};
};

/// Grades a class as a Slurm job array, waits, submits the shards that failed again, and merges them into
/// `folder`. Returns the state to publish. Throws GraderError if a shard never finishes, or cannot start.
FolderState grade_on_slurm(const OutputFolder& folder, const Download& download, const SlurmOptions& options);

}  // namespace fourcheck
