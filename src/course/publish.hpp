#pragma once

#include "course/class_results.hpp"
#include "course/output_folder.hpp"
#include "report/feedback_text.hpp"

// From the stored results to the files that people read. All of those can be made again at any time.
namespace fourcheck {

/// The spec that a folder was last graded with. Throws InputError.
Spec stored_spec(const OutputFolder& folder, const FolderState& state);

/// Every stored student, still without grades: see `Policy::apply`.
ClassResults load_class(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                        const Ledger& ledger, int jobs);

/// What is stored for a student, with the candidate that `result` was made from.
StoredResult stored_for(const OutputFolder& folder, const StudentResult& result);
std::string student_page(const OutputFolder& folder, const Spec& spec, const StudentResult& result);
/// The same as plain text, for where an LMS takes no page.
std::string student_text(const OutputFolder& folder, const Spec& spec, const StudentResult& result,
                         Detail detail);

/// Rescores the reports by the spec in `state`, and writes class.json, grades.csv, index.html and the pages
/// that have changed. Then it saves `state`, so that a folder reads as finished only once it is.
ClassResults publish(const OutputFolder& folder, FolderState state, int jobs);

/// Prints the outcome for the instructor, and returns the exit status.
int print_summary(const OutputFolder& folder, const ClassResults& results);

}  // namespace fourcheck
