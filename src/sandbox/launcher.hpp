#pragma once

#include <sys/types.h>

#include "sandbox/messages.hpp"

namespace fourcheck {

/// The processes behind every `Process`:
///
///     fourcheck --- launcher --- warden --- the program, in a process group of its own
///
/// The launcher is forked before fourcheck has threads, so it and its children may run ordinary C++
/// after a fork. It forks one warden per program. A warden confines its program, watches the limits,
/// and ends the whole group when the program ends or its control socket closes. The kernel closes
/// those sockets when fourcheck dies, which is why nothing outlives even a SIGKILL. Last of all, the
/// launcher removes the work folder.
class Launcher {
 public:
  static Launcher& instance();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  const fs::path& folder() const { return folder_.path(); }
  void start_warden(std::array<int, k_launch_descriptors> descriptors) const;

 private:
  Launcher();

  TemporaryFolder folder_;
  Descriptor socket_;
  pid_t pid_ = -1;
};

}  // namespace fourcheck
