#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/limits.hpp"
#include "os/descriptor.hpp"
#include "os/files.hpp"
#include "sandbox/census.hpp"
#include "util/deadline.hpp"
#include "util/text.hpp"

namespace fourcheck {

enum class FileGuard { none, landlock, bubblewrap };

/// Which protections to apply. Get one from `probe_sandbox`; the default applies none.
struct Sandbox {
  FileGuard files = FileGuard::none;
  bool filters_system_calls = false;
  bool leaves_root = false;
  /// No program starts if it would have to keep a capability that passes over files' permissions.
  bool relies_on_permissions = false;
};

struct Launch {
  Strings command{};  ///< The first is a full path.
  Strings environment{};
  fs::path folder{};                 ///< Where it starts.
  fs::path scratch{};                ///< The only place where it may write.
  std::vector<fs::path> readable{};  ///< Beyond the system's runtime folders.
  Sandbox sandbox{};
  Limits limits{};
};

/// A running program, watched by a warden that enforces its limits. The program and all that it
/// started end with this object, or with fourcheck, however fourcheck ends.
class Process {
 public:
  /// `streams` become its stdin, stdout and stderr; the caller keeps its own copies. The output limit
  /// applies when stdout is a file.
  Process(const Launch& launch, std::array<int, 3> streams);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Becomes readable when `wait` would not block.
  int exit_descriptor() const { return control_.get(); }
  /// Throws GraderError if the program could not be started.
  Exit wait();
  Census census() const { return take_census(warden_, k_process_limit); }

 private:
  Descriptor control_;
  pid_t warden_ = 0;
};

struct Captured {
  Exit exit;
  std::string output{};
  std::string errors;
};

/// Runs a program to its end on the given stdin. All three streams are files in memory, so a program
/// that never reads, or never stops writing, cannot block the grader. At `deadline`, it ends the program and
/// throws OutOfTime.
Captured run_captured(const Launch& launch, std::string_view input = {}, Deadline deadline = {});

/// An unnamed file in memory, positioned at its start.
Descriptor memory_file(std::string_view content = {});
std::string read_memory_file(const Descriptor& file);

/// A private folder that is removed when fourcheck ends, even by SIGKILL. The first call starts the
/// process that launches all others, and must come before any thread is started.
const fs::path& work_folder();

/// The full path of a program on PATH (or of `name` itself, if it holds a slash).
std::optional<fs::path> find_program(const std::string& name);
/// The file that this fourcheck was started from.
fs::path own_executable();
/// What starts this fourcheck again: in a bundle, the script that uses the bundled loader.
fs::path own_command();
/// The processors that this process may use.
int available_cores();

}  // namespace fourcheck
