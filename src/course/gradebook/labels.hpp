#pragma once

#include <initializer_list>

#include "lms/csv.hpp"

// The columns by which rosters know a person. Each list has "|" between its labels.
namespace fourcheck::label {

inline constexpr std::string_view k_names = "Student|Full name|Name|Student name";
inline constexpr std::string_view k_first_names = "First name|Given name";
inline constexpr std::string_view k_last_names = "Last name|Surname|Family name";
inline constexpr std::string_view k_emails = "Email address|Email|Student email";
/// Columns that may hold what a folder is named, or what Gradescope knows a student by.
inline constexpr std::string_view k_school_ids =
    "SIS User ID|SIS Login ID|Student ID|SID|ID number|Student number|OrgDefinedId|Username|Login|NetID|"
    "GitHub username";
inline constexpr std::string_view k_lms_ids = "ID|Identifier|User ID|Canvas ID";

/// In Moodle's worksheet.
inline constexpr const char* k_submitted = "Last modified (submission)";

inline Strings all_of(std::initializer_list<std::string_view> lists) {
  Strings all;
  for (const std::string_view list : lists) {
    for (std::string& one : split_words(list, "|")) all.push_back(std::move(one));
  }
  return all;
}

/// Those that `table` has, in the order of the lists.
inline std::vector<std::size_t> columns_in(const Table& table,
                                           std::initializer_list<std::string_view> lists) {
  std::vector<std::size_t> columns;
  for (const std::string& one : all_of(lists)) {
    if (const auto column = table.column({one})) columns.push_back(*column);
  }
  return columns;
}

}  // namespace fourcheck::label
