#pragma once

#include "course/class_results.hpp"
#include "course/output_folder.hpp"
#include "report/feedback_text.hpp"

// Reading a class, and one student's feedback, from an output folder.
namespace fourcheck {

/// The spec that a folder was last graded with. Throws InputError.
Spec stored_spec(const OutputFolder& folder, const FolderState& state);

/// Every stored student, with the file that staff chose but still without a grade: see `Policy::apply`.
ClassResults load_class(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                        const Ledger& ledger, int jobs);

/// What is stored for a student, with the candidate that `result` was made from.
StoredResult stored_for(const OutputFolder& folder, const StudentResult& result);
std::string student_page(const OutputFolder& folder, const Spec& spec, const StudentResult& result);
/// The same as plain text, for where an LMS takes no page.
std::string student_text(const OutputFolder& folder, const Spec& spec, const StudentResult& result,
                         Detail detail);

}  // namespace fourcheck
