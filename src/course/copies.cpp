#include "course/copies.hpp"

#include <fmt/format.h>

#include "course/decisions.hpp"
#include "course/ledger_files.hpp"
#include "course/override_owners.hpp"
#include "course/rescore.hpp"
#include "course/roster_facts.hpp"
#include "course/shards.hpp"
#include "course/stored_class.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool has_decisions(const OutputFolder& folder) {
  std::error_code error;
  return fs::exists(folder.review_path(), error) || !load_overrides(folder).empty();
}

/// Returns the ids of those whose files differ, and that `target` keeps.
Strings take_students(const OutputFolder& copy, const OutputFolder& target) {
  Strings kept;
  std::set<std::string> taken;
  for (const std::string& stem : copy.stems()) {
    const std::optional<StoredResult> theirs = copy.load(stem);
    const std::optional<StoredResult> ours = target.load(stem);
    if (!theirs || !theirs->report_text) continue;
    if (!ours || !ours->report_text || is_later_attempt(theirs->record.student, ours->record.student)) {
      target.save(theirs->record, *theirs->report_text);
      taken.insert(theirs->record.student.id);
    } else if (ours->record.submission_digest != theirs->record.submission_digest) {
      kept.push_back(ours->record.student.id);
    }
  }
  copy_remembered_facts(copy, target, taken);
  return kept;
}

/// What a folder remembers beside its results, for a target that has none of its own.
void take_missing_files(const OutputFolder& copy, const OutputFolder& target) {
  std::vector<fs::path> files = {copy.overrides_path().filename()};
  for (const std::string& stem : json_stems_in(copy.state_path().parent_path())) {
    if (stem != copy.state_path().stem()) files.push_back(fs::path("state") / (stem + ".json"));
  }
  for (const fs::path& file : files) {
    const std::optional<std::string> theirs = read_if_present(copy.path() / file);
    if (theirs && !read_if_present(target.path() / file)) write_file(target.path() / file, *theirs);
  }
}

using SlotKey = std::pair<std::string, std::string>;  ///< A student's id and a key.

std::map<SlotKey, LedgerEdit> rows_as_edits(const OutputFolder& folder, const std::vector<Override>& rows) {
  const std::vector<StudentResult> students =
      rows.empty() ? std::vector<StudentResult>{} : stored_students(folder);
  const StudentIndex index(students);
  std::map<SlotKey, LedgerEdit> edits;
  for (const Override& row : rows) {
    const std::optional<std::size_t> at = index.find(row);
    const std::string id = at ? students[*at].student.id : visible_line(row.who);
    for (const auto& [key, entry] : entries_of(row, at ? students[*at].files : ""))
      edits[{id, key}] = {id, key, entry.values, entry.files};
  }
  return edits;
}

/// What `who` said last of each slot, whether or not others have replaced it since.
std::map<SlotKey, Entry> last_words_of(const std::string& who, const Ledger& ledger) {
  std::map<SlotKey, Entry> last;
  for (const std::string& student : ledger.students()) {
    std::vector<Entry> own = ledger.history(student);
    std::erase_if(own, [&](const Entry& entry) { return entry.who != who; });
    for (const Entry& entry : own) {
      if (std::ranges::none_of(own, [&](const Entry& later) { return has(later.replaces, entry.id); }))
        last[{student, entry.key}] = entry;
    }
  }
  return last;
}

/// fourcheck never writes to overrides.csv, so what was done in the copy's becomes changes. A row that the
/// copy only inherited is the target's to keep or delete.
std::vector<Change> changes_for_rows(const OutputFolder& copy, const OutputFolder& target,
                                     const Ledger& ledger) {
  const std::string who = "overrides.csv in " + copy.shown();
  const auto ours = rows_as_edits(target, load_overrides(target));
  auto theirs = rows_as_edits(copy, rows_new_to(target, load_overrides(copy)));
  std::erase_if(theirs, [&](const auto& one) {
    return ours.contains(one.first) && agree(ours.at(one.first).values, one.second.values);
  });
  for (const auto& [key, merged] : last_words_of(who, ledger)) {
    LedgerEdit& edit = theirs.try_emplace(key, LedgerEdit{key.first, key.second}).first->second;
    edit.replaces = {merged.id};
    if (edit.values == merged.values) theirs.erase(key);
  }
  std::vector<Change> changes;
  for (const auto& [key, edit] : theirs) {
    changes.push_back(new_change(who, {edit}));
    // The same row is the same change from wherever it is merged, and so stays settled.
    changes.back().id = "row" + Digest()
                                    .add(edit.student, edit.key)
                                    .add(edit.values)
                                    .add("", join(edit.replaces, " "))
                                    .hex()
                                    .substr(0, 24);
  }
  return changes;
}

bool share_a_submission(const OutputFolder& a, const OutputFolder& b) {
  return std::ranges::any_of(a.stems(), [&](const std::string& stem) {
    const std::optional<StoredResult> ours = a.load(stem);
    const std::optional<StoredResult> theirs = b.load(stem);
    return ours && theirs && ours->record.submission_digest == theirs->record.submission_digest;
  });
}

}  // namespace

bool are_copies(const std::vector<fs::path>& folders) {
  return std::ranges::all_of(folders, [&](const fs::path& path) {
    const OutputFolder folder(path, OutputFolder::Access::watch);
    const std::optional<FolderState> state = folder.state();
    return state && state->is_complete() && (folders.size() > 1 || has_decisions(folder));
  });
}

void check_copies(const std::vector<fs::path>& copies, const fs::path& target) {
  const bool has_results =
      OutputFolder::is_one(target) && OutputFolder(target, OutputFolder::Access::watch).state();
  const OutputFolder first(has_results ? target : copies[0], OutputFolder::Access::watch);
  const std::string lab = stored_spec(first, first.finished_state()).name;
  for (const fs::path& path : copies) {
    const OutputFolder copy(path, OutputFolder::Access::watch);
    const std::string theirs = stored_spec(copy, copy.finished_state()).name;
    if (theirs != lab || !share_a_submission(first, copy)) {
      throw InputError(fmt::format(
          "{} and {} are not copies of one folder: {}; nothing was merged", first.shown(), copy.shown(),
          theirs != lab ? "they hold the labs " + quote(lab) + " and " + quote(theirs)
                        : "they have no submission in common"));
    }
    load_ledger(copy);
    load_overrides(copy);
  }
}

FolderState join_copies(const std::vector<fs::path>& copies, const OutputFolder& target) {
  tie_overrides_to_files(target);
  std::optional<FolderState> state = target.state();
  if (state) state->scores = published_scores(target, state);
  Ledger ledger = load_ledger(target);
  for (const fs::path& path : copies) {
    const OutputFolder copy(path, OutputFolder::Access::read);
    if (!state) state = copy.finished_state();
    take_missing_files(copy, target);
    const Strings kept = take_students(copy, target);
    tie_overrides_to_files(target);
    std::vector<Change> changes = changes_for_rows(copy, target, ledger);
    std::string rows;
    for (const Change& change : changes) {
      const LedgerEdit& edit = change.edits[0];
      if (!ledger.holds(change.id))
        rows +=
            fmt::format("  From its overrides.csv, for {}: {}\n", edit.student, visible_line(describe(edit)));
    }
    for (Change& change : load_changes(copy, ledger)) changes.push_back(std::move(change));
    const std::size_t known = ledger.size();
    for (const Change& change : changes) {
      if (!ledger.holds(change.id)) save_change(target, change);
      ledger.add(change);
    }
    fmt::print("{}: {}\n{}", copy.shown(), count_of(ledger.size() - known, "new change"), rows);
    if (!kept.empty())
      fmt::print("  It has other files than {} for {}. Those were not taken.\n", target.shown(),
                 join_prose(kept, "and"));
  }
  return state.value_or(FolderState{});
}

}  // namespace fourcheck
