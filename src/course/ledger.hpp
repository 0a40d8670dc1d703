#pragma once

#include <map>
#include <set>

#include "util/text.hpp"

// What staff have decided and written. A change is never altered: a later one names those that it replaces.
// So copies of a folder are joined by taking all of their changes, and two changes that did not know of each
// other both stand, as a conflict, until a third replaces them.
namespace fourcheck {

/// What an edit can be about, with its values. A key that ends in a slash goes on with a name.
namespace slot {
inline constexpr const char* k_grade = "grade";        ///< `score`, `adjust` or `repair`; `reason`.
inline constexpr const char* k_lateness = "lateness";  ///< `extension` or `days_late`; `reason`.
inline constexpr const char* k_file = "file";          ///< `path`, `reason`.
inline constexpr const char* k_stands = "stands/";     ///< A concern's key: `reason`.
inline constexpr const char* k_points = "points/";     ///< A hand-graded item: `points`, `of`.
inline constexpr const char* k_comment = "comment/";   ///< Any id: `text`, `file`, `line`, `code`.
inline constexpr const char* k_reviewed = "reviewed";  ///< `done`.
inline constexpr const char* k_grader = "grader";      ///< `name`.
// These belong to the whole class.
inline constexpr const char* k_mistake_comment = "mistake-comment/";  ///< A `ClassMistake::key`: `text`.
inline constexpr const char* k_mistake_points = "mistake-points/";    ///< The same: `points`, `reason`.
inline constexpr const char* k_hide_names = "hide-names";             ///< `hidden`.
inline constexpr const char* k_dismissed = "dismissed/";              ///< A similar pair: `a`, `b`, `reason`.
}  // namespace slot

/// In place of a student's id.
inline constexpr const char* k_whole_class = "";

using EditValues = std::map<std::string, std::string>;

/// Empty if there is none.
std::string value_of(const EditValues& values, const std::string& name);
/// Whether two decide the same, whatever their reasons.
bool agree(EditValues a, EditValues b);

struct LedgerEdit {
  std::string student;
  std::string key;
  EditValues values{};  ///< None, to take back what it replaces.
  std::string files{};  ///< Stands for the files that its author saw.
  Strings replaces{};   ///< Ids of changes.
};

/// Edits that are saved all together or not at all.
struct Change {
  std::string id;
  std::string who;
  std::string when;  ///< In UTC, as `Timestamp::text` writes it.
  std::vector<LedgerEdit> edits{};
};

/// An edit, with the change that it is part of.
struct Entry : LedgerEdit {
  std::string id{};
  std::string who{};
  std::string when{};
};

/// The entries for one key that nothing has replaced, oldest first.
struct InForce {
  std::vector<Entry> entries{};

  bool is_conflict() const;
  /// The latest that is not a taking back; null if there is none.
  const Entry* latest() const;
  /// One of the latest's values; empty if there is none.
  std::string value(const std::string& name) const;
  bool was_made_for(const std::string& files) const;
};

class Ledger {
 public:
  /// In any order. A change that is already here is passed over.
  void add(const Change& change);
  bool holds(const std::string& id) const { return ids_.contains(id); }
  std::size_t size() const { return ids_.size(); }

  InForce standing(const std::string& student, const std::string& key) const;
  /// By key.
  std::map<std::string, InForce> all_standing(const std::string& student) const;
  /// Every entry about a student, replaced ones too, oldest first.
  std::vector<Entry> history(const std::string& student) const;
  /// Everyone whom an entry is about.
  Strings students() const;

 private:
  struct Slot {
    std::vector<Entry> entries;
    std::set<std::string> replaced;

    InForce standing() const;
  };

  std::set<std::string> ids_;
  std::map<std::string, std::map<std::string, Slot>> slots_;  ///< By student and key.
};

}  // namespace fourcheck
