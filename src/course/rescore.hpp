#pragma once

#include "course/class_results.hpp"
#include "course/output_folder.hpp"

// Scores that change after a student was first graded.
namespace fourcheck {

/// Gives a report, and its repair, the points that `spec` gives their cases and flaws.
void reprice(const Spec& spec, Report& report);

/// Gives stored reports their points under `spec`, and runs nothing. Reports that were graded under
/// another `fingerprint` are left as they are. Returns how many it rescored.
std::size_t rescore(const OutputFolder& folder, const Spec& spec, const std::string& fingerprint, int jobs);

/// The lab's name, weights and deductions, as a text that changes when any of them does.
std::string prices_of(const Spec& spec);

/// The scores that people last saw. Call it before a run stores anything.
Scores published_scores(const OutputFolder& folder, const std::optional<FolderState>& state);
Scores scores_in(const ClassResults& results);
/// The final grades that people last saw, by id; none for a student who had none.
Scores published_grades(const OutputFolder& folder);

/// "ada: 90 -> 97.5", for each student whose report's score or final grade is not what it was.
Strings moved_scores(const Scores& before, const Scores& grades_before, const ClassResults& results);

}  // namespace fourcheck
