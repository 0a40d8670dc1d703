#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>

#include "intake/source.hpp"
#include "model/outcome.hpp"
#include "run/cache.hpp"
#include "run/notes.hpp"
#include "sandbox/process.hpp"
#include "sandbox/workspace.hpp"

namespace fourcheck {

enum class Task {
  play,     ///< The code as submitted.
  observe,  ///< Instrumented, to see index errors that it hides. Its output is never judged.
  call,     ///< One required function at a time.
};

/// How each game gets a clean start, fastest first.
enum class Speed {
  shared,  ///< A new namespace or class loader in a warm process.
  forked,  ///< A fork of a warm process.
  fresh,   ///< A new process: the truth.
};

/// How many games the observing pass needs.
enum class Observing { none, sample, all };

/// A built submission, ready to run.
struct Program {
  std::shared_ptr<const Workspace> workspace;
  Launch launch;  ///< Still without its scratch folder and limits.
  Files data;     ///< Copied into each scratch folder.
  std::vector<Speed> speeds;
  Observing observing = Observing::none;
  std::size_t extra_memory = 0;
  /// CPU time that a fresh process needs beyond the program's own.
  double start_seconds = 0;
  /// What built it, which for Python can be newer than what `describe_toolchain` names.
  std::string toolchain;
  /// It compiles only under a newer standard of its language than the usual one.
  bool needs_newer_standard = false;
  /// Lets the language finish an outcome: read a sanitizer's report, or restore a file's own name.
  std::function<void(Outcome&)> finish;
  /// Given a run that crashed, or that ended before it read any input: the cause, where the language can tell
  /// more than the run's own fault does. The message is whole sentences, for students and staff alike. May be
  /// empty. Throws GraderError if the cause is the grader's.
  std::function<std::optional<Fault>(const Outcome&)> why_it_stopped;
  /// Things about the source that a person should look at.
  std::vector<Fault> concerns;
  /// Required functions that could not be linked in, with the result that says why.
  std::map<std::string, CallResult> uncallable;
};

/// The student's source does not compile. `what` is a sentence for the student.
struct CompileError : std::runtime_error {
  CompileError(const std::string& message, std::string file, int line, std::string log)
      : std::runtime_error(message), file(std::move(file)), line(line), log(std::move(log)) {}

  std::string file;
  int line;
  std::string log;  ///< The compiler's own output.
};

struct BuildOptions {
  Sandbox sandbox;
  int memory_mb = 256;
  std::optional<Strings> packages;  ///< See `LanguageSpec::packages`.
  /// Leaves out the checks that stop a program with a fault of the kind `undefined`.
  bool runs_past_undefined = false;
  Deadline deadline;
};

BuildOptions build_options(const Spec& spec, const Source& source, const Sandbox& sandbox);

/// Compiles, or takes from the cache. Throws CompileError for the student's faults, OutOfTime, and
/// GraderError for all others.
Program build_program(const Source& source, const BuildOptions& options);

/// The program to use for `Task::call`: `program` itself, unless the language must link a caller in.
Program build_caller(const Program& program, const Source& source,
                     const std::vector<FunctionContract>& contracts, const BuildOptions& options);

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

/// The name and version of a language's toolchain, after trying it. Throws GraderError with the fix.
std::string describe_toolchain(const std::string& language, const Sandbox& sandbox);

}  // namespace fourcheck
