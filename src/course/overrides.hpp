#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lms/csv.hpp"
#include "lms/timestamp.hpp"

namespace fourcheck {

/// A row of overrides.csv. Points are out of 100.
struct Override {
  std::string place{};  ///< "file:line".
  std::string who{};    ///< An id, an email address or a name.
  std::optional<double> score{};
  bool excused = false;
  double adjustment = 0;
  /// An extension is a number of days, a new due date, or a waiver.
  double extra_days = 0;
  std::optional<Timestamp> due{};
  bool waives_lateness = false;
  std::optional<double> days_late{};  ///< For downloads that do not say.
  std::string reason{};

  bool extends() const { return extra_days > 0 || due || waives_lateness; }
};

inline constexpr const char* k_overrides_header = "id,score,adjust,extension,days_late,reason\r\n";

/// `file` is for messages. Throws InputError.
std::vector<Override> parse_overrides(const Sheet& sheet);

}  // namespace fourcheck
