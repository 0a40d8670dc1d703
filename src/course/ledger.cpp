#include "course/ledger.hpp"

#include <tuple>

namespace fourcheck {
namespace {

bool is_older(const Entry& a, const Entry& b) {
  return std::tie(a.when, a.id) < std::tie(b.when, b.id);
}

}  // namespace

std::string value_of(const EditValues& values, const std::string& name) {
  const auto found = values.find(name);
  return found == values.end() ? "" : found->second;
}

bool agree(EditValues a, EditValues b) {
  if (a.empty() != b.empty()) return false;
  a.erase("reason");
  b.erase("reason");
  return a == b;
}

bool InForce::is_conflict() const {
  return std::ranges::any_of(entries,
                             [&](const Entry& one) { return !agree(one.values, entries[0].values); });
}

const Entry* InForce::latest() const {
  const auto found =
      std::find_if(entries.rbegin(), entries.rend(), [](const Entry& one) { return !one.values.empty(); });
  return found == entries.rend() ? nullptr : &*found;
}

std::string InForce::value(const std::string& name) const {
  const Entry* entry = latest();
  return entry == nullptr ? "" : value_of(entry->values, name);
}

bool InForce::was_made_for(const std::string& files) const {
  return std::ranges::any_of(entries,
                             [&](const Entry& one) { return !one.values.empty() && one.files == files; });
}

InForce Ledger::Slot::standing() const {
  InForce standing;
  for (const Entry& entry : entries) {
    if (!replaced.contains(entry.id)) standing.entries.push_back(entry);
  }
  std::ranges::sort(standing.entries, is_older);
  return standing;
}

void Ledger::add(const Change& change) {
  if (!ids_.insert(change.id).second) return;
  for (const LedgerEdit& edit : change.edits) {
    Slot& slot = slots_[edit.student][edit.key];
    slot.entries.push_back({edit, change.id, change.who, change.when});
    slot.replaced.insert(edit.replaces.begin(), edit.replaces.end());
  }
}

InForce Ledger::standing(const std::string& student, const std::string& key) const {
  const auto own = slots_.find(student);
  return own == slots_.end() || !own->second.contains(key) ? InForce{} : own->second.at(key).standing();
}

std::map<std::string, InForce> Ledger::all_standing(const std::string& student) const {
  std::map<std::string, InForce> all;
  if (!slots_.contains(student)) return all;
  for (const auto& [key, slot] : slots_.at(student)) all.emplace(key, slot.standing());
  return all;
}

std::vector<Entry> Ledger::history(const std::string& student) const {
  std::vector<Entry> all;
  if (!slots_.contains(student)) return all;
  for (const auto& [key, slot] : slots_.at(student))
    all.insert(all.end(), slot.entries.begin(), slot.entries.end());
  std::ranges::stable_sort(all, is_older);
  return all;
}

Strings Ledger::students() const {
  Strings ids;
  for (const auto& [student, slots] : slots_) {
    if (student != k_whole_class) ids.push_back(student);
  }
  return ids;
}

}  // namespace fourcheck
