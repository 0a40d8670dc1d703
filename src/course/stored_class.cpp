#include "course/stored_class.hpp"

#include <fmt/format.h>

#include "course/fingerprint.hpp"
#include "course/roster_facts.hpp"
#include "course/shards.hpp"
#include "os/digest.hpp"
#include "os/parallel.hpp"
#include "report/feedback.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Reports are parsed in parallel, this many at a time, and then counted in order.
constexpr std::size_t k_reports_in_memory = 64;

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
                       .has_candidates = !record.candidates.empty(),
                       .passed_over = record.passed_over};
  Report report = stored.report();
  if (report.score && !record.doubts.empty())
    result.remarks.push_back("Graded without " + join_prose(record.doubts, "and") + ".");
  for (const SeenFlaw& flaw : report.score == k_max_score ? report.flaws : std::vector<SeenFlaw>{}) {
    if (flaw.kind != Flaw::harmless_out_of_bounds && !spec.deductions.contains(flaw.kind))
      result.remarks.push_back(fmt::format("{}, and has full marks, since the spec has no deduction for {}.",
                                           reason_for(flaw.kind, report.is_console), name_of(flaw.kind)));
  }
  return {std::move(result), std::move(report)};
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
  add_remembered_facts(folder, results);
  results.comparison = StoredComparison::read(read_if_present(folder.comparison_path()).value_or(""));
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
  Report report = stored.report();
  report.name = result.shown_name();
  return feedback_page(spec, report, stored.record.sources, &result.grade);
}

std::string student_text(const OutputFolder& folder, const Spec& spec, const StudentResult& result,
                         Detail detail) {
  const StoredResult stored = stored_for(folder, result);
  return feedback_text(spec, stored.report(), stored.record.sources, result.grade, detail);
}

}  // namespace fourcheck
