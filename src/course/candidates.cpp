#include "course/candidates.hpp"

#include "intake/listing.hpp"
#include "intake/source.hpp"
#include "repair/full_report.hpp"
#include "report/feedback.hpp"
#include "report/json.hpp"

namespace fourcheck {

std::vector<Candidate> grade_candidates(const Grader& grader, const Submission& submission,
                                        const Report& report) {
  if (report.verdict == Verdict::grader_error || (report.score && report.review.empty())) return {};
  Strings files = programs_in(submission, grader.spec());
  std::erase_if(files, [&](const std::string& file) { return shown_path(file) == report.file; });
  if (files.empty()) return {};
  files.resize(std::min(files.size(), k_most_candidates));

  std::vector<Candidate> candidates = {
      {"", report_to_json(report), sources_to_show(submission, grader.spec())}};
  Submission narrowed = submission;
  for (const std::string& file : files) {
    narrowed.chosen_file = file;
    const Report graded = full_report(grader, narrowed);
    if (graded.verdict != Verdict::grader_error)
      candidates.push_back(
          {shown_path(file), report_to_json(graded), sources_to_show(narrowed, grader.spec())});
  }
  return candidates;
}

}  // namespace fourcheck
