#pragma once

#include "intake/submission.hpp"
#include "lab/spec.hpp"
#include "model/grade.hpp"
#include "model/report.hpp"

namespace fourcheck {

/// The files of a submission that were graded, as text for a page. Empty if none was chosen.
Files sources_to_show(const Submission& submission, const Spec& spec);

/// One file in the same way.
std::string shown_source(std::string_view bytes);
/// Whether such a text was too long to be given whole, and the limits in words.
bool is_cut_short(std::string_view shown);
std::string shown_source_limits();

/// A page for the student that needs no other file. It is written from `student_view(report)`, and leaves
/// out what is for staff. `grade` is given when an instructor graded it.
std::string feedback_page(const Spec& spec, const Report& report, const Files& sources,
                          const Grade* grade = nullptr);

}  // namespace fourcheck
