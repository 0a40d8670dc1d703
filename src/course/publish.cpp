#include "course/publish.hpp"

#include <fmt/format.h>

#include "course/dashboard.hpp"
#include "course/fingerprint.hpp"
#include "course/gradebook.hpp"
#include "course/override_owners.hpp"
#include "course/policy.hpp"
#include "course/progress.hpp"
#include "course/rescore.hpp"
#include "course/shards.hpp"
#include "os/digest.hpp"
#include "os/parallel.hpp"
#include "os/terminal.hpp"
#include "report/feedback.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

/// Reports are parsed in parallel, this many at a time, and then counted in order.
constexpr std::size_t k_reports_in_memory = 64;
constexpr std::size_t k_most_lines_listed = 10;

std::pair<StudentResult, Report> load_student(const OutputFolder& folder, const std::string& stem,
                                              const FolderState& state, const Spec& spec,
                                              const Ledger& ledger) {
  const std::optional<StoredResult> loaded = folder.load(stem);
  StoredResult stored = loaded ? *loaded : StoredResult{{{visible_line(stem), visible_line(stem)}}};
  stored.choose(ledger);
  const StudentRecord& record = stored.record;
  StudentResult result{.student = record.student,
                       .file_stem = stem,
                       .files = record.graded_files(),
                       .submission_digest = record.submission_digest,
                       .report_digest = stored.report_text ? record.report_digest : "",
                       .is_outdated = loaded && !grades_alike(record.fingerprint, state.fingerprint),
                       .passed_over = record.passed_over};
  Report report = stored.report();
  if (report.score && !record.doubts.empty())
    result.remarks.push_back("Graded without " + join_prose(record.doubts, "and") + ".");
  for (const SeenFlaw& flaw : report.score == k_max_score ? report.flaws : std::vector<SeenFlaw>{}) {
    if (flaw.kind != Flaw::harmless_out_of_bounds && !spec.deductions.contains(flaw.kind))
      result.remarks.push_back(fmt::format("{}, and has full marks, since the spec has no deduction for {}.",
                                           reason_for(flaw.kind), name_of(flaw.kind)));
  }
  return {std::move(result), std::move(report)};
}

/// Ends a page, and stands for all that the page was made from.
std::string page_stamp(const FolderState& state, const Spec& spec, const StudentResult& result) {
  const Grade& grade = result.grade;
  const std::string figures =
      fmt::format("{} {} {} {} {} {}", grade.score.value_or(-1), grade.days_late.value_or(-1),
                  grade.late_penalty, grade.adjustment, grade.set_by_hand, grade.excused);
  Digest digest;
  digest.add("report", result.report_digest)
      .add("grade", figures)
      .add("grader", state.fingerprint)
      .add("title", spec.title)
      .add("version", version());
  return "<!-- " + digest.hex() + " -->\n";
}

void write_pages(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                 const ClassResults& results, int jobs) {
  Progress progress("Writing pages", results.students.size());
  parallel_for(results.students.size(), jobs, [&](std::size_t at, int /*worker*/) {
    const StudentResult& result = results.students[at];
    const fs::path path = folder.page_path(result.file_stem);
    const std::string stamp = page_stamp(state, spec, result);
    if (!result.file_stem.empty() && !read_if_present(path).value_or("").ends_with(stamp))
      write_file(path, student_page(folder, spec, result) + stamp);
    progress.advance();
  });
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

Spec stored_spec(const OutputFolder& folder, const FolderState& state) {
  return parse_spec(parse_yaml(state.spec, "the spec stored in " + folder.shown()));
}

ClassResults load_class(const OutputFolder& folder, const FolderState& state, const Spec& spec,
                        const Ledger& ledger, int jobs) {
  ClassResults results{.lab = spec.name, .title = spec.title, .skipped = state.skipped};
  if (!state.is_complete()) results.part = describe_shards(state.finished_shards, state.shard_count);
  for (const RubricGroup& group : spec.rubric) results.groups.push_back(group.name);

  const Strings stems = folder.stems();
  ClassTally tally(results);
  for (std::size_t first = 0; first < stems.size(); first += k_reports_in_memory) {
    std::vector<std::pair<StudentResult, Report>> loaded(std::min(k_reports_in_memory, stems.size() - first));
    parallel_for(loaded.size(), jobs, [&](std::size_t at, int /*worker*/) {
      loaded[at] = load_student(folder, stems[first + at], state, spec, ledger);
    });
    for (auto& [result, report] : loaded) tally.add(std::move(result), report);
  }
  return results;
}

StoredResult stored_for(const OutputFolder& folder, const StudentResult& result) {
  StoredResult stored = folder.load(result.file_stem).value_or(StoredResult{{result.student}});
  for (const Candidate& candidate : stored.record.candidates) {
    if (sha256(candidate.report_text) == result.report_digest) stored.take(candidate);
  }
  return stored;
}

std::string student_page(const OutputFolder& folder, const Spec& spec, const StudentResult& result) {
  const StoredResult stored = stored_for(folder, result);
  return feedback_page(spec, stored.report(), stored.record.sources, &result.grade);
}

std::string student_text(const OutputFolder& folder, const Spec& spec, const StudentResult& result,
                         Detail detail) {
  const StoredResult stored = stored_for(folder, result);
  return feedback_text(spec, stored.report(), stored.record.sources, result.grade, detail);
}

ClassResults publish(const OutputFolder& folder, FolderState state, int jobs) {
  const Spec spec = stored_spec(folder, state);
  if (const std::size_t count = rescore(folder, spec, state.fingerprint, jobs))
    fmt::print("{} rescored under the new weights or deductions, without being run\n", count);
  tie_overrides_to_files(folder);
  const Policy policy = load_policy(folder, spec, state.late);
  ClassResults results = load_class(folder, state, spec, policy.ledger, jobs);
  for (const std::string& warning : policy.apply(results)) tell("fourcheck: {}\n", warning);

  write_pages(folder, state, spec, results, jobs);
  write_file(folder.path() / "class.json", class_to_json(results));
  write_file(folder.path() / "grades.csv", plain_grades(results, nullptr, {.missing_is_zero = true}));
  write_file(folder.path() / "index.html", dashboard_page(spec, results));
  std::error_code error;
  if (state.is_complete() && !fs::exists(fs::symlink_status(folder.overrides_path(), error)))
    write_file(folder.overrides_path(), k_overrides_header);
  // In full, since these may be grades that students have already seen.
  const Strings moved = moved_scores(state.scores.value_or(Scores{}), results);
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
  fmt::print("Dashboard: {}\n", visible_line((folder.path() / "index.html").string(), 500));
  std::fflush(stdout);
  for (const auto& [cause, count] : faults)
    tell("fourcheck: {}: {}\n", count_of(count, "student"), visible(cause));
  return faults.empty() ? k_exit_done : k_exit_grader_fault;
}

}  // namespace fourcheck
