#pragma once

#include "course/shards.hpp"
#include "grading/grader.hpp"

namespace fourcheck {

/// The state for a run that is about to start: `folder`'s own, brought up to date, with `shard` unfinished.
/// Throws InputError, before any grading, for what would stop the results from being published.
FolderState begin_run(const OutputFolder& folder, const Spec& spec, const Download& download,
                      const std::string& fingerprint, const LateFlags& given, Shard shard);

struct RunCounts {
  std::size_t graded = 0;
  std::size_t unchanged = 0;
  std::size_t superseded = 0;  ///< The folder already holds a later attempt.
};

/// Grades the shard's students whose stored result is not current, and saves each as it finishes.
RunCounts grade_class(const OutputFolder& folder, const Grader& grader, const Download& download,
                      Shard shard);

/// Removes the students who are not in `download`, and what earlier downloads skipped. Returns how many.
std::size_t prune(const OutputFolder& folder, const Download& download, FolderState& state);

}  // namespace fourcheck
