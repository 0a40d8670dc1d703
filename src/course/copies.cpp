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

/// fourcheck never writes to overrides.csv, so a copy's own rows become changes. A row that it only inherited
/// is the target's to keep or delete. One that it lacks may never have been there, and so takes nothing back.
std::vector<Change> changes_for_rows(const OutputFolder& copy, const OutputFolder& target) {
  const auto ours = rows_as_edits(target, load_overrides(target));
  std::vector<Change> changes;
  for (const auto& [key, edit] : rows_as_edits(copy, rows_new_to(target, load_overrides(copy)))) {
    if (ours.contains(key) && agree(ours.at(key).values, edit.values)) continue;
    changes.push_back(new_change("overrides.csv in " + copy.shown(), {edit}));
    // The same row is the same change however often it is merged, and so stays settled.
    changes.back().id = "row" + Digest().add(edit.student, edit.key).add(edit.values).hex().substr(0, 24);
  }
  return changes;
}

/// Many may have handed in again since the copy was made, and a few hand in one file for two assignments.
bool share_their_submissions(const OutputFolder& a, const OutputFolder& b) {
  std::size_t in_both = 0;
  std::size_t same = 0;
  for (const std::string& stem : a.stems()) {
    const std::optional<StoredResult> ours = a.load(stem);
    const std::optional<StoredResult> theirs = b.load(stem);
    if (!ours || !theirs) continue;
    ++in_both;
    if (ours->record.submission_digest == theirs->record.submission_digest) ++same;
  }
  return same > 0 && 4 * same >= in_both;
}

/// Why two folders are not copies of one; empty if they are.
std::string difference_between(const OutputFolder& a, const OutputFolder& b) {
  const auto lab = [](const OutputFolder& folder) {
    return stored_spec(folder, folder.finished_state()).name;
  };
  if (lab(a) != lab(b)) return "they hold the labs " + quote(lab(a)) + " and " + quote(lab(b));
  return share_their_submissions(a, b) ? "" : "they have too few submissions in common";
}

/// The one that all others must be copies of.
OutputFolder original_of(const std::vector<fs::path>& copies, const fs::path& target) {
  const bool has_results =
      OutputFolder::is_one(target) && OutputFolder(target, OutputFolder::Access::watch).state();
  return {has_results ? target : copies[0], OutputFolder::Access::watch};
}

}  // namespace

bool are_copies(const std::vector<fs::path>& folders, const fs::path& target) {
  return std::ranges::all_of(folders, [&](const fs::path& path) {
    const OutputFolder folder(path, OutputFolder::Access::watch);
    const std::optional<FolderState> state = folder.state();
    if (!state || !state->is_complete()) return false;
    std::error_code error;
    if (folders.size() > 1 || fs::exists(folder.review_path(), error)) return true;
    // A lone folder may also be late work that was graded apart.
    return !load_overrides(folder).empty() &&
           difference_between(original_of(folders, target), folder).empty();
  });
}

void check_copies(const std::vector<fs::path>& copies, const fs::path& target) {
  const OutputFolder first = original_of(copies, target);
  for (const fs::path& path : copies) {
    const OutputFolder copy(path, OutputFolder::Access::watch);
    if (const std::string difference = difference_between(first, copy); !difference.empty())
      throw InputError(fmt::format("{} and {} are not copies of one folder: {}; nothing was merged",
                                   first.shown(), copy.shown(), difference));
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
    std::vector<Change> changes = changes_for_rows(copy, target);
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
