#include "lms/canvas_ids.hpp"

#include <fmt/format.h>

#include <functional>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// Groups are numbered from 1, and few users are.
constexpr std::size_t k_most_digits_of_a_group = 2;
/// With this many names that would all have to end in long numbers, it is the files' names that start so.
constexpr std::size_t k_too_many_for_chance = 3;

struct TwoReadings {
  std::string entry;
  EntryName person;  ///< The first number is the id.
  EntryName group;   ///< It ends the name.
};

/// What the entries of a download say about those among them that have two readings.
class CanvasEvidence {
 public:
  CanvasEvidence(const EntryNames& sure, const std::vector<TwoReadings>& unsure,
                 const std::set<std::string>& known_ids)
      : known_ids_(known_ids) {
    for (const auto& [entry, name] : sure) {
      sure_names_[name.id].insert(name.name);
      if (const auto attachment = to_integer(name.attempt)) attachments_.insert(*attachment);
      count(name);
    }
    for (const TwoReadings& one : unsure) {
      count(one.person);
      ids_of_name_[one.person.name].insert(one.person.id);
      ids_of_group_[one.group.name].insert(one.group.id);
      if (one.person.id.size() > k_most_digits_of_a_group) long_ids_.insert(one.person.id);
    }
  }

  /// The strongest evidence comes first. Nothing if there is none.
  const EntryName* settle(const TwoReadings& one) const {
    const auto only_one = [&](const std::function<bool(const EntryName&)>& fits) {
      return fits(one.person) == fits(one.group) ? nullptr : fits(one.person) ? &one.person : &one.group;
    };
    const auto is_listed = [&](const EntryName& name) { return known_ids_.contains(name.id); };
    const auto is_sure_elsewhere = [&](const EntryName& name) {
      return sure_names_.contains(name.id) && sure_names_.at(name.id).contains(name.name);
    };
    if (const EntryName* reading = only_one(is_listed)) return reading;
    if (const EntryName* reading = only_one(is_sure_elsewhere)) return reading;
    // An id is one person's, an attachment is one file, and a group has one representative.
    if (names_of_id_.at(one.person.id).size() > 1 || uses_.at(one.person.attempt) > 1) return &one.group;
    if (ids_of_group_.at(one.group.name).size() > 1) return &one.person;
    if (const EntryName* reading = only_one([&](const EntryName& name) { return is_like_others(name); }))
      return reading;
    if (ids_of_name_.at(one.person.name).size() > 1) return &one.group;
    return long_ids_.size() >= k_too_many_for_chance && long_ids_.contains(one.person.id) ? &one.person
                                                                                          : nullptr;
  }

 private:
  void count(const EntryName& name) {
    names_of_id_[name.id].insert(name.name);
    ++uses_[name.attempt];
  }

  /// Canvas numbers all uploads in one series, so those for one assignment are close.
  bool is_like_others(const EntryName& name) const {
    if (attachments_.empty()) return false;
    if (name.attempt.empty()) return true;  // A text or a link has none.
    const long long attachment = to_integer(name.attempt).value_or(0);
    return attachment >= *attachments_.begin() - *attachments_.begin() / 4 &&
           attachment - attachment / 4 <= *attachments_.rbegin();
  }

  const std::set<std::string>& known_ids_;
  std::map<std::string, std::set<std::string>> sure_names_, names_of_id_, ids_of_name_, ids_of_group_;
  std::map<std::string, int> uses_;  ///< By attachment.
  std::set<long long> attachments_;
  std::set<std::string> long_ids_;
};

EntryName likelier_with_doubt(const TwoReadings& one) {
  const bool is_group = one.person.id.size() <= k_most_digits_of_a_group;
  EntryName name = is_group ? one.group : one.person;
  name.other_ids = {is_group ? one.person.id : one.group.id};
  name.doubts = {
      fmt::format("The id in {} may be {} or {}. Give 'fourcheck grade' the gradebook with --roster.",
                  quote(one.entry), name.id, name.other_ids[0])};
  return name;
}

}  // namespace

EntryNames name_canvas_entries(const std::vector<Node>& entries, const std::set<std::string>& known_ids) {
  EntryNames names;
  std::vector<TwoReadings> unsure;
  for (const Node& entry : entries) {
    const std::vector<EntryName> readings = canvas_readings(entry.name);
    if (readings.size() == 1) names[entry.name] = readings[0];
    if (readings.size() == 2) unsure.push_back({entry.name, readings[0], readings[1]});
  }
  const CanvasEvidence evidence(names, unsure, known_ids);
  for (const TwoReadings& one : unsure) {
    const EntryName* settled = evidence.settle(one);
    names[one.entry] = settled != nullptr ? *settled : likelier_with_doubt(one);
  }
  return names;
}

}  // namespace fourcheck
