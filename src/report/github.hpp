#pragma once

#include <functional>

#include "report/test_results.hpp"

// What a GitHub Actions runner reads: workflow commands in the log, a summary and step outputs.
namespace fourcheck {

/// The path in the repository of a file of the submission, or nothing if it has none.
using RepositoryPath = std::function<std::string(const std::string& file)>;

/// An annotation for each finding, and a notice with the score.
std::string github_annotations(const Report& report, const reference::Rules& rules,
                               const RepositoryPath& path_of);

/// Markdown for GITHUB_STEP_SUMMARY, within its size limit.
std::string github_summary(const Report& report, const reference::Rules& rules,
                           std::optional<double> min_score);

/// Lines for GITHUB_OUTPUT. The score is empty when there is none.
std::string github_outputs(const Report& report);

/// `text` between two commands that make the runner obey none inside it.
std::string with_workflow_commands_stopped(const std::string& text);

}  // namespace fourcheck
