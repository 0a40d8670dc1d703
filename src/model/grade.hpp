#pragma once

#include <optional>
#include <string>

namespace fourcheck {

/// A score after late penalties and overrides.
struct Grade {
  std::optional<double> score;  ///< Absent when none can be given. Never to be counted as zero.
  bool late = false;
  std::optional<long long> days_late{};  ///< Where times are known.
  double late_penalty = 0;
  double adjustment = 0;  ///< What an override added.
  bool set_by_hand = false;
  bool excused = false;
  std::string reason{};  ///< An override's; for staff only.
};

}  // namespace fourcheck
