#pragma once

#include <sys/types.h>

#include "sandbox/process.hpp"

namespace fourcheck {

/// The user that a program runs as when fourcheck was started as root.
struct Identity {
  uid_t id = 0;  ///< Also its group.
  /// No other process has this user, so it shares no process limit and can signal nobody else.
  bool is_unique = false;
};

/// Picks the user for a warden's program, and gives it the scratch folder.
Identity take_over_scratch(const fs::path& scratch, pid_t warden);

/// Becomes that user for good.
void leave_root(Identity identity, const Launch& launch);

}  // namespace fourcheck
