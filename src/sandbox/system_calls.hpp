#pragma once

#include <string>

#include "os/descriptor.hpp"

namespace fourcheck {

/// The seccomp filter. It takes milliseconds to compile, so the launcher does that once for all programs.
class SystemCallFilter {
 public:
  /// Never throws: if the filter cannot be compiled, using it does.
  SystemCallFilter() noexcept;

  void apply() const;
  /// The compiled filter, in a file that stays open across exec, for bubblewrap.
  Descriptor as_inherited_file() const;

 private:
  std::string program_;
};

/// For kernels whose Landlock cannot fence signals in. The filter cannot know the id of a later fork, so
/// there `abort` raises SIGSYS, which stands for SIGABRT.
void allow_signals_to_self_only();

}  // namespace fourcheck
