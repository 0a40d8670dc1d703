#pragma once

#include <optional>

#include "sandbox/identity.hpp"
#include "sandbox/process.hpp"

// The two ways to limit a program to its own files and its language's runtime.
namespace fourcheck {

/// The version of Landlock that the kernel offers; 0 if none.
int landlock_version();
bool landlock_scopes_signals();

/// Restricts the calling process.
void apply_landlock(const Launch& launch);

/// The launch's command, wrapped to run in a mount namespace that holds only what it may read.
Strings inside_bubblewrap(const Launch& launch, std::optional<Identity> identity,
                          const Descriptor& filter_file);

}  // namespace fourcheck
