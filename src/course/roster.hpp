#pragma once

#include "course/class_results.hpp"
#include "lms/csv.hpp"

namespace fourcheck {

/// The labels by which a roster's header is known.
Strings roster_labels();

/// An id in the spelling that survives a spreadsheet: lower case, and a number without leading zeros.
std::string id_key(std::string_view id);

using SkippedEntries = decltype(ClassResults::skipped);

/// An instructor's list of students, with each row's submission.
class Roster {
 public:
  /// Never guesses: where two students fit one row, or two people's rows fit one student, none is matched.
  Roster(Table table, const std::vector<StudentResult>& students, const SkippedEntries& skipped = {});

  const Table& table() const { return table_; }
  /// Whether a row stands for a person, unlike Canvas's "Points Possible".
  bool is_person(std::size_t row) const;
  /// The row's student, as a position in `students`.
  std::optional<std::size_t> student_at(std::size_t row) const { return matches_[row]; }
  bool has_row_for(std::size_t student) const { return matched_[student]; }
  /// Whether this person may have handed in work that is not matched to them. They must then get no zero.
  bool is_in_doubt(std::size_t row) const { return !doubts_[row].empty(); }
  /// Why, in words.
  const std::string& doubt_at(std::size_t row) const { return doubts_[row]; }
  /// Students whom only their name matched, unless it is the name that the LMS itself gave their entry.
  const std::vector<std::size_t>& matched_by_name() const { return matched_by_name_; }

  std::string name_at(std::size_t row) const;
  /// A name that the roster does not divide is all in the first.
  std::pair<std::string, std::string> given_and_family_name_at(std::size_t row) const;
  std::string id_at(std::size_t row) const;
  std::string email_at(std::size_t row) const { return table_.text(row, email_); }

 private:
  Table table_;
  std::vector<std::size_t> ids_;
  std::optional<std::size_t> name_, first_name_, last_name_, email_;
  std::vector<std::optional<std::size_t>> matches_;
  std::vector<bool> matched_;
  Strings doubts_;
  std::vector<std::size_t> matched_by_name_;
};

}  // namespace fourcheck
