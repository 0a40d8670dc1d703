#pragma once

#include "course/progress.hpp"
#include "course/stored_class.hpp"

// From the stored results to the files that people read. All of those can be made again at any time.
namespace fourcheck {

/// Writes index.html and, if the class has been compared, similar.html.
void write_staff_pages(const OutputFolder& folder, const Spec& spec, const ClassResults& results);

/// Writes those, class.json, grades.csv, and the pages and chosen reports that have changed.
void write_results(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                   const ClassResults& results, int jobs, Progress* progress = nullptr);

/// Rescores the reports by the spec in `state`, and writes the results. Then it saves `state`, so that a
/// folder reads as finished only once it is.
ClassResults publish(const OutputFolder& folder, FolderState state, int jobs);

/// Prints the outcome for the instructor, and returns the exit status.
int print_summary(const OutputFolder& folder, const ClassResults& results);

}  // namespace fourcheck
