#pragma once

#include <set>

#include "intake/submission.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

/// One student's uploads as one piece of work.
struct CombinedAttempts {
  Submission submission;
  std::set<std::size_t> used{0};  ///< The attempts that it has files of, and always the latest.
  std::size_t timed_by = 0;       ///< The latest one that the program has a file of.
  Strings doubts{};               ///< See `Student`.
};

/// `attempts` has the latest first, and at least that. The latest copy of each file counts; an earlier
/// upload adds only what the program needs, or the program itself if no later one holds it.
CombinedAttempts combine_attempts(std::vector<Submission> attempts, const Spec& spec);

/// Whether a student's code uses this file name: to include it, to import it, or as its class.
bool is_referred_to(const std::string& name, const Files& files);

/// Whether the lab asks for a file of this name.
bool is_lab_file(const Spec& spec, const std::string& name);

}  // namespace fourcheck
