#include "repair/full_report.hpp"

#include <fmt/format.h>

#include "repair/locate/locate.hpp"
#include "repair/repair.hpp"
#include "repair/source_lines.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

Report full_report(const Grader& grader, const Submission& submission) {
  Graded graded = grader.examine(submission);
  Report& report = graded.report;
  const auto try_to_find = [&](const char* what, const auto& look) {
    try {
      look();
    } catch (const std::exception& error) {
      report.notes.push_back(
          fmt::format("The search for {} was given up: {}.", what, visible_line(error.what())));
    }
  };
  const bool has_hints = grader.spec().hints;
  const bool repairs = grader.options().repair && !report.is_console;
  if (grader.options().repair && report.is_console)
    report.notes.emplace_back("No repair was searched for: --repair is only for Connect-Four.");
  // A repair is for staff even where there are no hints, and needs the lines to go by.
  std::vector<Finding> without_hints = has_hints ? std::vector<Finding>{} : report.findings;
  if (graded.program && (has_hints || repairs))
    try_to_find("the lines at fault", [&] { locate_findings(grader, graded); });
  if (repairs) try_to_find("a repair", [&] { repair(grader, submission, graded); });
  if (!has_hints) report.findings = std::move(without_hints);
  if (graded.source) add_source_lines(report, *graded.source);
  return std::move(report);
}

}  // namespace fourcheck
