#include "review/open_class.hpp"

#include <fmt/format.h>

#include "course/ledger_files.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"

namespace fourcheck {

OpenClass::OpenClass(const fs::path& path, int jobs)
    : folder_(path, OutputFolder::Access::watch),
      jobs_(jobs),
      stamp_(stamp()),
      now_(load(folder_.finished_state())) {
  grade();
}

OpenClass::Loaded OpenClass::load(FolderState state) const {
  Spec spec = stored_spec(folder_, state);
  Policy policy = load_policy(folder_, spec, state.late);
  ClassResults ungraded = load_class(folder_, state, spec, policy.ledger, jobs_);
  return {std::move(state), std::move(spec), std::move(policy), std::move(ungraded)};
}

void OpenClass::grade() {
  ClassResults graded = now_.ungraded;
  warnings_ = now_.policy.apply(graded);
  results_ = std::move(graded);
  by_key_.clear();
  for (std::size_t at = 0; at < results_.students.size(); ++at)
    by_key_[key_of(results_.students[at].student.id)] = at;
}

std::string OpenClass::stamp() const {
  std::vector<fs::path> files = {folder_.overrides_path()};
  for (const std::string& stem : json_stems_in(folder_.state_path().parent_path()))
    files.push_back(folder_.state_path().parent_path() / (stem + ".json"));
  std::string stamp;
  for (const fs::path& file : files) {
    std::error_code absent;
    stamp += fmt::format("{} {};", fs::last_write_time(file, absent).time_since_epoch().count(),
                         fs::file_size(file, absent));
  }
  return stamp;
}

bool OpenClass::refresh() {
  if (std::string found = stamp(); found != stamp_) {
    std::optional<FolderState> state = folder_.state();
    is_being_graded_ = !state || !state->is_complete();
    if (state && !is_being_graded_) {
      now_ = load(std::move(*state));
      grade();
      stamp_ = std::move(found);
      return true;
    }
  }
  const std::vector<Change> changes = load_changes(folder_, now_.policy.ledger);
  const std::size_t known = now_.policy.ledger.size();
  if (!changes.empty()) take(changes);
  return now_.policy.ledger.size() > known;
}

void OpenClass::save(const Change& change) {
  save_change(folder_, change);
  take({change});
}

void OpenClass::take(const std::vector<Change>& changes) {
  bool chooses_a_file = false;
  for (const Change& change : changes) {
    if (now_.policy.ledger.holds(change.id)) continue;
    now_.policy.ledger.add(change);
    chooses_a_file |= std::ranges::count(change.edits, slot::k_file, &LedgerEdit::key) > 0;
  }
  if (chooses_a_file) now_.ungraded = load_class(folder_, now_.state, now_.spec, now_.policy.ledger, jobs_);
  grade();
}

bool OpenClass::hides_names() const {
  return now_.policy.ledger.standing(k_whole_class, slot::k_hide_names).latest() != nullptr;
}

std::string OpenClass::key_of(const std::string& id) {
  return sha256(id).substr(0, 12);
}

const StudentResult& OpenClass::student(const std::string& key) const {
  if (!by_key_.contains(key)) throw InputError("This student is no longer in the class.");
  return results_.students[by_key_.at(key)];
}

}  // namespace fourcheck
