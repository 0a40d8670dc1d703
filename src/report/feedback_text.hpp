#pragma once

#include "lab/spec.hpp"
#include "model/grade.hpp"
#include "model/report.hpp"
#include "model/source.hpp"

namespace fourcheck {

enum class Detail {
  comments,  ///< What staff wrote, and nothing else; often empty.
  brief,     ///< For a gradebook's cell: how the grade adds up, then the comments.
  full,      ///< Also the whole report.
};

/// A student's feedback as plain text. Like their page, it leaves out what is for staff.
std::string feedback_text(const Spec& spec, const Report& report, const Files& sources, const Grade& grade,
                          Detail detail);

/// "82.5 / 100", "Excused" or "No grade yet".
std::string grade_in_words(const Grade& grade);

}  // namespace fourcheck
