#include "course/class_run.hpp"

#include "course/candidates.hpp"
#include "course/fingerprint.hpp"
#include "course/override_owners.hpp"
#include "course/policy.hpp"
#include "course/progress.hpp"
#include "course/rescore.hpp"
#include "intake/listing.hpp"
#include "lab/languages.hpp"
#include "lms/submission.hpp"
#include "repair/full_report.hpp"
#include "report/feedback.hpp"
#include "report/json.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_unused_files = 20;

Strings unused_files(const Submission& submission, const Files& graded) {
  Strings unused;
  for (const auto& [path, bytes] : submission.files) {
    if (graded.empty() || unused.size() == k_most_unused_files) break;
    if ((language_of_file(path) != nullptr || is_header_file(path)) && !graded.contains(shown_path(path)))
      unused.push_back(shown_path(path));
  }
  return unused;
}

enum class Need { grading, nothing, superseded };

class ClassRun {
 public:
  ClassRun(const OutputFolder& folder, const Grader& grader, const Download& download)
      : folder_(folder), grader_(grader), download_(download), fingerprint_(fingerprint_of(grader)) {}

  Need need_of(const HandIn& hand_in) const {
    std::optional<StoredResult> stored = folder_.load(OutputFolder::stem_for(hand_in.student.id));
    if (!stored) return Need::grading;
    StudentRecord& record = stored->record;
    if (is_later_attempt(record.student, hand_in.student)) {
      note_older_work(folder_, *stored, hand_in.student, digest_of(download_.read(hand_in)));
      return Need::superseded;
    }
    if (!stored->report_text || !is_current(*stored, hand_in)) return Need::grading;
    // The same files can come with news, such as that they were late.
    const std::string before = to_json(record);
    renew_student(record, hand_in.student);
    if (to_json(record) != before) folder_.save(record, *stored->report_text);
    return Need::nothing;
  }

  /// Only a failure to save is thrown: whatever else goes wrong is this one student's `grader-error`.
  void grade(const HandIn& hand_in) const {
    StudentRecord record{
        .student = hand_in.student, .fingerprint = fingerprint_, .prices = prices_of(grader_.spec())};
    Report report;
    try {
      const Submission submission = download_.read(hand_in);
      record.submission_digest = digest_of(submission);
      record.passed_over = submission.passed_over;
      record.doubts = submission.doubts;
      record.sources = sources_to_show(submission, grader_.spec());
      record.unused_files = unused_files(submission, record.sources);
      report = full_report(grader_, submission);
      record.candidates = grade_candidates(grader_, submission, report);
      if (report.verdict != Verdict::grader_error) record.toolchain = toolchain_of(report);
    } catch (const std::exception& error) {
      report = {.lab = grader_.spec().name,
                .is_console = grader_.spec().console != nullptr,
                .error = visible(error.what()),
                .version = std::string(version())};
    }
    report.id = hand_in.student.id;
    report.name = hand_in.student.name;
    store_in_turn(folder_, grader_.spec(), std::move(record), report_to_json(report));
  }

 private:
  bool is_current(const StoredResult& stored, const HandIn& hand_in) const {
    const StudentRecord& record = stored.record;
    if (!grades_alike(record.fingerprint, fingerprint_) || record.student.name != hand_in.student.name)
      return false;
    try {
      // The first candidate is what this grading made, whichever staff have chosen since.
      const Report report = record.candidates.empty()
                                ? stored.report()
                                : report_from_json(record.candidates[0].report_text, "");
      const bool is_faultless = report.verdict == Verdict::pass && report.findings.empty();
      const bool lacks_search =
          grader_.options().repair && record.fingerprint != fingerprint_ && !is_faultless;
      return report.verdict != Verdict::grader_error && !lacks_search &&
             record.submission_digest == digest_of(download_.read(hand_in)) &&
             record.toolchain == toolchain_of(report);
    } catch (const std::exception&) {
      return false;  // Grading meets the same trouble, and reports it.
    }
  }

  std::string toolchain_of(const Report& report) const {
    if (report.language.empty() || report.verdict == Verdict::missing) return "";
    // A program that ran with less protection may have read what it should not, so that result is not reused.
    const Platform& platform = grader_.platform();
    return platform.toolchain(report.language) + "; " + join(platform.protections(), " ");
  }

  const OutputFolder& folder_;
  const Grader& grader_;
  const Download& download_;
  std::string fingerprint_;
};

}  // namespace

FolderState begin_run(const OutputFolder& folder, const Spec& spec, const Download& download,
                      const std::string& fingerprint, const LateFlags& given, Shard shard) {
  const std::optional<FolderState> earlier = folder.state();
  refuse_another_lab(folder, earlier, spec.lineage.back());
  const LateFlags late = carry_late_rule(folder, earlier, spec, given);
  ClassResults trial;
  for (const HandIn& hand_in : download.hand_ins()) trial.students.push_back({hand_in.student});
  load_policy(folder, spec, late).apply(trial);
  tie_overrides_to_files(folder);

  FolderState state{to_yaml(spec.document), spec.lineage.back(), fingerprint, download.listing_digest(),
                    shard.count};
  state.late = late;
  Replacements::begin(folder, earlier, state);
  state.scores = published_scores(folder, earlier);
  if (earlier) state.skipped = earlier->skipped;
  state.skipped[download.name()] = download.skipped();
  // Shards may be graded into one folder, one after another.
  if (earlier && earlier->fingerprint == fingerprint && earlier->listing == state.listing &&
      earlier->shard_count == shard.count) {
    state.finished_shards = earlier->finished_shards;
    state.finished_shards.erase(shard.index);
  }
  folder.save(state);
  return state;
}

RunCounts grade_class(const OutputFolder& folder, const Grader& grader, const Download& download,
                      Shard shard) {
  std::vector<const HandIn*> ours;
  for (const HandIn& hand_in : download.hand_ins()) {
    if (shard.holds(hand_in.student.id)) ours.push_back(&hand_in);
  }
  const ClassRun run(folder, grader, download);
  std::vector<Need> needs(ours.size());
  grader.platform().for_each(ours.size(),
                             [&](std::size_t at, int /*worker*/) { needs[at] = run.need_of(*ours[at]); });

  RunCounts counts;
  std::vector<const HandIn*> pending;
  for (std::size_t at = 0; at < ours.size(); ++at) {
    if (needs[at] == Need::grading) pending.push_back(ours[at]);
    ++(needs[at] == Need::grading   ? counts.graded
       : needs[at] == Need::nothing ? counts.unchanged
                                    : counts.superseded);
  }
  Progress progress("Grading", pending.size());
  grader.platform().for_each(pending.size(), [&](std::size_t at, int /*worker*/) {
    run.grade(*pending[at]);
    progress.advance();
  });
  return counts;
}

std::size_t prune(const OutputFolder& folder, const Download& download, FolderState& state) {
  std::set<std::string> present;
  for (const HandIn& hand_in : download.hand_ins())
    present.insert(OutputFolder::stem_for(hand_in.student.id));
  std::size_t removed = 0;
  for (const std::string& stem : folder.stems()) {
    if (present.contains(stem)) continue;
    folder.remove(stem);
    ++removed;
  }
  state.skipped = {{download.name(), download.skipped()}};
  return removed;
}

}  // namespace fourcheck
