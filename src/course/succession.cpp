#include "course/succession.hpp"

#include <fmt/format.h>

#include "course/lateness.hpp"
#include "course/publish.hpp"
#include "lms/attempts.hpp"
#include "lms/names.hpp"
#include "lms/uploads.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

void add_doubts_from_history(StudentRecord& record) {
  Strings& doubts = record.student.doubts;
  for (const std::string& doubt : {record.name_doubt, record.program_doubt}) {
    if (!doubt.empty() && !has(doubts, doubt)) doubts.push_back(doubt);
  }
}

std::string name_doubt_for(const Student& other) {
  return fmt::format(
      "Another download had other files under this id and the name {}. They may be two people's.",
      quote(other.name == other.id ? other.other_words : other.name));
}

/// A download may hold only a student's last upload, such as a file that they had forgotten.
std::string program_doubt_for(const StoredResult& stored, const StoredResult& fresh, const Spec& spec) {
  const Report before = stored.report();
  const Report after = fresh.report();
  const std::string old_file = fs::path(before.file).filename();
  const std::string new_file = fs::path(after.file).filename();
  if (fresh.record.student.layout == layout::k_plain || is_lab_file(spec, new_file)) return "";
  if (old_file.empty() || old_file == new_file || after.score >= before.score)
    return after.score == k_max_score ? "" : stored.record.program_doubt;
  return fmt::format("An earlier download held {}, which scored {}. The later work may only add to it.",
                     visible_line(old_file), format_score(before.score.value_or(0)));
}

std::string score_or_none(const std::optional<double>& score) {
  return score ? format_score(*score) : "no grade";
}

void print_in_full(const std::string& heading, const Strings& lines) {
  if (!lines.empty()) fmt::print("{} ({}):\n  {}\n", heading, lines.size(), join(lines, "\n  "));
}

}  // namespace

bool is_later_attempt(const Student& stored, const Student& student) {
  if (stored.layout != student.layout) return false;
  if (!student.attempt.empty())
    return has_order(stored) && has_order(student) && natural_less(student.attempt, stored.attempt);
  // Not the student's own newest file, since they may have deleted a newer one.
  return student.newest_in_download > 0 && student.newest_in_download < stored.newest_file;
}

void store_in_turn(const OutputFolder& folder, const Spec& spec, StudentRecord record,
                   const std::string& report_text) {
  if (const std::optional<StoredResult> stored = folder.load(OutputFolder::stem_for(record.student.id))) {
    const StudentRecord& old = stored->record;
    if (is_later_attempt(old.student, record.student))
      return note_older_work(folder, *stored, record.student, record.submission_digest);
    const bool is_same_work = old.submission_digest == record.submission_digest;
    if (!is_same_work && have_different_names(old.student, record.student))
      record.name_doubt = name_doubt_for(old.student);
    if (record.name_doubt.empty()) record.name_doubt = old.name_doubt;
    record.program_doubt =
        is_same_work ? old.program_doubt : program_doubt_for(*stored, {record, report_text}, spec);
    add_doubts_from_history(record);
  }
  folder.save(std::move(record), report_text);
}

void note_older_work(const OutputFolder& folder, StoredResult stored, const Student& older,
                     const std::string& submission_digest) {
  StudentRecord& record = stored.record;
  if (!stored.report_text || record.submission_digest == submission_digest ||
      !have_different_names(record.student, older))
    return;
  record.name_doubt = name_doubt_for(older);
  add_doubts_from_history(record);
  folder.save(record, *stored.report_text);
}

void renew_student(StudentRecord& record, Student student) {
  record.student = std::move(student);
  add_doubts_from_history(record);
}

void Replacements::begin(const OutputFolder& folder, const std::optional<FolderState>& earlier,
                         FolderState& state) {
  state.files = earlier ? earlier->files : decltype(state.files){};
  if (!state.files.empty()) return;
  for (const std::string& stem : folder.stems()) {
    if (const std::optional<StoredResult> stored = folder.load(stem))
      state.files[stem] = stored->record.graded_files();
  }
}

void Replacements::offer(const OutputFolder& folder, const Student& student) {
  const std::optional<StoredResult> stored = folder.load(OutputFolder::stem_for(student.id));
  if (stored && is_later_attempt(stored->record.student, student))
    kept_.push_back(label_of(stored->record.student));
}

void Replacements::print(const OutputFolder& folder, FolderState& state) const {
  const auto before = std::exchange(state.files, {});
  const Scores scores = state.scores.value_or(Scores{});
  Strings replaced;
  for (const std::string& stem : folder.stems()) {
    const std::optional<StoredResult> stored = folder.load(stem);
    if (!stored) continue;
    const std::string& files = state.files[stem] = stored->record.graded_files();
    // Without a digest, the files could not be read.
    if (!before.contains(stem) || before.at(stem).empty() || files.empty() || before.at(stem) == files)
      continue;
    replaced.push_back(fmt::format("{}: was {}, now {}", label_of(stored->record.student),
                                   score_or_none(scores.contains(stem) ? scores.at(stem) : std::nullopt),
                                   score_or_none(stored->report().score)));
  }
  print_in_full("Files replaced", replaced);
  print_in_full("Kept, as the folder holds later work than this download", kept_);
}

LateFlags carry_late_rule(const OutputFolder& folder, const std::optional<FolderState>& earlier,
                          const Spec& spec, const LateFlags& given) {
  if (!earlier) {
    if (read_if_present(folder.state_path()))
      tell("fourcheck: the folder's state was damaged; give any --due and --late-penalty again\n");
    return given;
  }
  LateFlags kept = given.resets ? LateFlags{} : earlier->late;
  std::optional<LateRule> old_rule;
  try {
    const Spec old_spec = stored_spec(folder, *earlier);
    old_rule.emplace(old_spec, earlier->late);
    // To edit the spec's rule is a change on purpose too, and a later one than the flags.
    const LateSpec& was = old_spec.late;
    const LateSpec& now = spec.late;
    if (!now.due.empty() && now.due != was.due) kept.due.clear();
    if ((now.per_day > 0 || now.flat) && (now.per_day != was.per_day || now.flat != was.flat))
      kept.per_day.reset();
  } catch (const InputError&) {
    // This run's spec takes the place of one that can no longer be read.
  }
  LateFlags flags = given.over(kept);
  const std::string rule = LateRule(spec, flags).description();
  if (old_rule && old_rule->description() != rule &&
      old_rule->description() != LateRule({}, {}).description())
    tell("The late rule has changed.\n  Before: {}\n  Now: {}\n", old_rule->description(), rule);
  return flags;
}

}  // namespace fourcheck
