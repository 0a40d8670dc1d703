#pragma once

#include "course/class_results.hpp"
#include "lms/csv.hpp"

namespace fourcheck {

/// The labels by which a roster's header is known.
Strings roster_labels();

/// An id in the spelling that survives a spreadsheet: lower case, and a number without leading zeros.
std::string id_key(std::string_view id);

/// An instructor's list of students, with each row's submission.
class Roster {
 public:
  /// Never guesses: where two students fit one row, or two people's rows fit one student, none is matched.
  Roster(Table table, const std::vector<StudentResult>& students);

  const Table& table() const { return table_; }
  /// Whether a row stands for a person, unlike Canvas's "Points Possible".
  bool is_person(std::size_t row) const;
  /// The row's student, as a position in `students`.
  std::optional<std::size_t> student_at(std::size_t row) const { return matches_[row]; }
  bool has_row_for(std::size_t student) const { return matched_[student]; }
  /// Whether a student might be this row's though they could not be matched. It must then get no zero.
  bool is_in_doubt(std::size_t row) const { return in_doubt_[row]; }
  /// Students whom only their name matched.
  const std::vector<std::size_t>& matched_by_name() const { return matched_by_name_; }

  std::string name_at(std::size_t row) const;
  std::string id_at(std::size_t row) const { return cell(row, id_); }
  std::string email_at(std::size_t row) const { return cell(row, email_); }

 private:
  struct Rule;
  using RowsByKey = std::map<std::string, std::vector<std::size_t>>;

  std::vector<Rule> rules() const;
  RowsByKey index(const Rule& rule) const;
  void apply(const Rule& rule, const std::vector<StudentResult>& students);
  bool names_agree(std::size_t row, const Student& student) const;
  std::string cell(std::size_t row, std::optional<std::size_t> column) const;

  Table table_;
  std::optional<std::size_t> id_, name_, first_name_, last_name_, email_;
  std::vector<std::optional<std::size_t>> matches_;
  std::vector<bool> matched_;
  std::vector<bool> in_doubt_;
  std::vector<std::size_t> matched_by_name_;
};

}  // namespace fourcheck
