#include "repair/full_report.hpp"

#include "repair/locate/locate.hpp"
#include "repair/source_lines.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

Report full_report(const Grader& grader, const Submission& submission) {
  Graded graded = grader.examine(submission);
  try {
    if (graded.program && grader.spec().hints) locate_findings(grader, graded);
  } catch (const std::exception& error) {
    graded.report.notes.push_back("The lines at fault could not be looked for: " +
                                  visible_line(error.what()));
  }
  if (graded.source) add_source_lines(graded.report, *graded.source);
  return std::move(graded.report);
}

}  // namespace fourcheck
