#include "course/publish.hpp"

#include <fmt/format.h>

#include "course/dashboard.hpp"
#include "course/gradebook.hpp"
#include "course/override_owners.hpp"
#include "course/policy.hpp"
#include "course/rescore.hpp"
#include "os/digest.hpp"
#include "os/parallel.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_lines_listed = 10;

/// Ends a page, and stands for all that the page was made from.
std::string page_stamp(const FolderState& state, const Spec& spec, const StudentResult& result) {
  Digest digest;
  digest.add("report", result.report_digest)
      .add("grade", grade_in_words(result.grade))
      .add("grader", state.fingerprint)
      .add("title", spec.title)
      .add("name", result.shown_name())
      .add("version", version());
  for (const GradeStep& step : result.grade.steps) digest.add(step.text, format_score(step.total));
  for (const Comment& comment : result.grade.comments)
    digest.add(comment.text, fmt::format("{} {} {}", comment.file, comment.line, comment.code));
  return "<!-- " + digest.hex() + " -->\n";
}

void write_page(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                const StudentResult& result) {
  const fs::path path = folder.page_path(result.file_stem);
  const std::string stamp = page_stamp(state, spec, result);
  if (!read_if_present(path).value_or("").ends_with(stamp))
    write_file(path, student_page(folder, spec, result) + stamp);
}

/// Scripts read reports/<id>.json, so it follows the choice of file.
void write_chosen_report(const OutputFolder& folder, const StudentResult& result) {
  if (!result.has_candidates) return;
  const StoredResult chosen = stored_for(folder, result);
  if (chosen.report_text &&
      chosen.report_text != folder.load(result.file_stem).value_or(StoredResult{}).report_text)
    folder.save(chosen.record, *chosen.report_text);
}

void print_some(const std::string& heading, const Strings& lines) {
  if (lines.empty()) return;
  fmt::print("{} ({}):\n", heading, lines.size());
  for (std::size_t at = 0; at < std::min(lines.size(), k_most_lines_listed); ++at)
    fmt::print("  {}\n", visible_line(lines[at], 500));
  if (lines.size() > k_most_lines_listed)
    fmt::print("  and {} more, on the dashboard\n", lines.size() - k_most_lines_listed);
}

}  // namespace

void write_staff_pages(const OutputFolder& folder, const Spec& spec, const ClassResults& results) {
  if (results.comparison)
    write_file(folder.similarity_page_path(), similarity_page(*results.comparison, results.dismissals,
                                                              results.students, PageUse::in_folder));
  write_file(folder.path() / "index.html", dashboard_page(spec, results));
}

void write_results(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                   const ClassResults& results, int jobs, Progress* progress) {
  parallel_for(results.students.size(), jobs, [&](std::size_t at, int /*worker*/) {
    write_chosen_report(folder, results.students[at]);
    if (!results.students[at].file_stem.empty()) write_page(folder, state, spec, results.students[at]);
    if (progress != nullptr) progress->advance();
  });
  write_file(folder.class_path(), class_to_json(results));
  write_file(folder.path() / "grades.csv", plain_grades(results, nullptr, {.missing_is_zero = true}));
  write_staff_pages(folder, spec, results);
}

ClassResults publish(const OutputFolder& folder, FolderState state, int jobs) {
  const Spec spec = stored_spec(folder, state);
  if (const std::size_t count = rescore(folder, spec, state.fingerprint, jobs))
    fmt::print("{} rescored under the new weights or deductions, without being run\n", count);
  tie_overrides_to_files(folder);
  const Policy policy = load_policy(folder, spec, state.late);
  ClassResults results = load_class(folder, state, spec, policy.ledger, jobs);
  for (const std::string& warning : policy.apply(results)) tell("fourcheck: {}\n", warning);

  const Scores grades_before = published_grades(folder);
  {
    Progress progress("Writing pages", results.students.size());
    write_results(folder, state, spec, results, jobs, &progress);
  }
  std::error_code error;
  if (state.is_complete() && !fs::exists(fs::symlink_status(folder.overrides_path(), error)))
    write_file(folder.overrides_path(), k_overrides_header);
  // In full, since these may be grades that students have already seen.
  const Strings moved = moved_scores(state.scores.value_or(Scores{}), grades_before, results);
  if (!moved.empty()) fmt::print("Scores that moved ({}):\n  {}\n", moved.size(), join(moved, "\n  "));
  std::fflush(stdout);
  state.scores = scores_in(results);
  folder.save(state);
  return results;
}

int print_summary(const OutputFolder& folder, const ClassResults& results) {
  std::map<Verdict, long long> counts;
  Strings to_review;
  std::map<std::string, long long> faults;
  for (const StudentResult& result : results.students) {
    ++counts[result.verdict];
    if (result.review().empty()) continue;
    if (result.verdict == Verdict::grader_error && !result.grade.score && !result.grade.excused) {
      ++faults[result.review()[0]];
    } else {
      to_review.push_back(result.student.id + ": " + result.review()[0]);
    }
  }
  Strings skipped;
  for (const auto& [download, entries] : results.skipped) {
    for (const SkippedEntry& entry : entries) {
      if (!is_clutter(entry.name) || contains(entry.name, "/"))
        skipped.push_back(entry.name + ": " + entry.reason);
    }
  }

  fmt::print("{}{}\n", count_of(results.students.size(), "student"),
             results.part.empty() ? "" : " in " + results.part);
  for (const auto& [verdict, count] : counts) fmt::print("  {:<14}{:>5}\n", name_of(verdict), count);
  print_some("Need a look", to_review);
  print_some("Skipped", skipped);
  if (const std::size_t count = results.count_repairs(); count > 0)
    fmt::print("{} {} one small fix away; the dashboard has the changes.\n", count_of(count, "student"),
               count == 1 ? "is" : "are");
  if (const std::size_t sets = results.identical_sets().size(); sets > 0)
    fmt::print("{} of students handed in identical files.\n", count_of(sets, "set"));
  const auto how_many = [&](auto test) { return std::ranges::count_if(results.students, test); };
  if (const auto torn = how_many([](const StudentResult& one) { return one.has_conflict(); }); torn > 0)
    fmt::print("Decisions conflict for {}; 'fourcheck review' shows both sides.\n",
               count_of(torn, "student"));
  if (const auto empty = how_many([](const StudentResult& one) { return one.grade.awaits_hand_points; });
      empty > 0)
    fmt::print("Hand-graded items are empty for {}; give the points in 'fourcheck review'.\n",
               count_of(empty, "student"));
  fmt::print("Dashboard: {}\n", visible_line((folder.path() / "index.html").string(), 500));
  std::fflush(stdout);
  for (const auto& [cause, count] : faults)
    tell("fourcheck: {}: {}\n", count_of(count, "student"), visible(cause));
  return faults.empty() ? k_exit_done : k_exit_grader_fault;
}

}  // namespace fourcheck
