#pragma once

#include <set>

#include "course/roster.hpp"

namespace fourcheck {

/// Finds the people whom an entry's name calls to mind. That may spare someone a zero; it never gives a
/// grade.
class Likeness {
 public:
  explicit Likeness(const Roster& roster);

  struct Found {
    std::set<std::size_t> rows{};  ///< Those with a word that starts like one of the entry's.
    bool names_someone = false;    ///< The entry holds the whole id, login or name of one of them.
  };
  Found find(std::string_view entry) const;

 private:
  void add(std::size_t row, const std::string& text);

  std::vector<Strings> names_;  ///< For each row, all that it goes by, as words with a space round each.
  std::map<std::string, std::set<std::size_t>> rows_by_start_;
};

}  // namespace fourcheck
