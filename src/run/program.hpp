#pragma once

#include "hosting/notes.hpp"
#include "intake/source.hpp"
#include "model/platform.hpp"
#include "run/cache.hpp"
#include "sandbox/process.hpp"
#include "sandbox/workspace.hpp"

namespace fourcheck {

/// A built submission, ready to run.
struct Program : BuildFacts {
  std::shared_ptr<const Workspace> workspace;
  Launch launch;                     ///< Still without its scratch folder and limits.
  Files data;                        ///< Copied into each scratch folder.
  std::set<std::string> provided{};  ///< See `Source::provided`.
  std::size_t extra_memory = 0;
  /// CPU time that a fresh process needs beyond the program's own.
  double start_seconds = 0;
  /// Options for the runtime that suit a process which runs only one job.
  Strings fresh_options{};
  /// It compiles only under a newer standard of its language than the usual one.
  bool needs_newer_standard = false;
  /// Lets the language finish an outcome: read a sanitizer's report, or restore a file's own name.
  std::function<void(Outcome&)> finish{};
};

/// Compiles, or takes from the cache. Throws CompileError for the student's faults, OutOfTime, and
/// GraderError for all others.
Program build_program(const Source& source, const Sandbox& sandbox, const BuildOptions& options);

/// The program to use for `Task::call`: `program` itself, unless the language must link a caller in.
Program build_caller(const Program& program, const Source& source,
                     const std::vector<FunctionContract>& contracts, const BuildOptions& options);

/// See `Built::traced` and `Platform::workshop`.
std::optional<Program> build_traced(const Program& program, const Source& source,
                                    const BuildOptions& options);
std::unique_ptr<Workshop> open_workshop(const Source& source, const Sandbox& sandbox,
                                        const BuildOptions& options);

/// A program's launch, with a scratch folder that lives as long as this object.
class PreparedLaunch {
 public:
  PreparedLaunch(const Program& program, Task task, Speed speed, Limits limits);

  const Launch& launch() const { return launch_; }
  /// Whether the program has changed anything in its scratch folder.
  bool scratch_is_changed() const;

 private:
  const Program& program_;
  Workspace workspace_;
  Launch launch_;
};

}  // namespace fourcheck
