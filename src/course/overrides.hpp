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
  std::map<std::string, std::string> cells{};  ///< By column, but for the id and those that are empty.
  std::optional<std::string> made_for{};       ///< See `tie_overrides_to_files`.

  bool extends() const { return extra_days > 0 || due || waives_lateness; }
};

inline constexpr const char* k_overrides_header = "id,score,adjust,extension,days_late,reason\r\n";

/// Throws InputError.
std::vector<Override> parse_overrides(const Sheet& sheet);
/// One row's cells, by column; the review page's decisions are read as rows too. Columns of other names are
/// passed over. Throws InputError, which starts with `place` unless that is empty.
Override parse_override(const std::map<std::string, std::string>& cells, const std::string& place);

}  // namespace fourcheck
