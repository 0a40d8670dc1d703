#pragma once

#include "lms/timestamp.hpp"

// The cells of Moodle's grading worksheet that say when work came, in English.
namespace fourcheck {

struct WorksheetStatus {
  bool is_late = false;
  std::optional<long long> delay{};  ///< In seconds, 0 if on time; absent if it is only called late.
  bool is_draft = false;

  bool operator<(const WorksheetStatus& other) const;
};

/// Reads "Submitted for grading - 3 days 2 hours late". Nothing if the cell tells of no submission.
std::optional<WorksheetStatus> parse_status(std::string_view cell);

/// Reads "Wednesday, 5 March 2031, 9:15 PM".
std::optional<Timestamp> parse_worksheet_time(std::string_view cell);

}  // namespace fourcheck
