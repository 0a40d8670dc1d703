#pragma once

#include <memory>

#include "lab/spec.hpp"
#include "model/runner.hpp"
#include "model/source.hpp"

// All that grading asks of the machine that it runs on.
namespace fourcheck {

class Workshop;

/// The student's source does not compile. `what` is a sentence for the student.
struct CompileError : std::runtime_error {
  CompileError(const std::string& message, std::string file, int line, std::string log)
      : std::runtime_error(message), file(std::move(file)), line(line), log(std::move(log)) {}

  std::string file;
  int line;
  std::string log;  ///< The compiler's own output.
};

struct BuildOptions {
  int memory_mb = 256;
  std::optional<Strings> packages{};  ///< See `LanguageSpec::packages`.
  /// Leaves out the checks that stop a program with a fault of the kind `undefined`.
  bool runs_past_undefined = false;
  Deadline deadline{};
  std::string start{};  ///< See `LanguageSpec::start`.
  int hash_seed = 0;    ///< Decides the order of Python's sets.
};

inline BuildOptions build_options(const Spec& spec, const Source& source) {
  const LanguageSpec& language = *spec.language(source.language);
  return {.memory_mb = spec.limits.memory_mb, .packages = language.packages, .start = language.start};
}

/// How many games the observing pass needs.
enum class Observing { none, sample, all };

/// What building found out about a program.
struct BuildFacts {
  std::vector<Speed> speeds;  ///< The warm ones that it allows.
  Observing observing = Observing::none;
  /// What built it, which for Python can be newer than what `Platform::toolchain` names.
  std::string toolchain{};
  /// Given a run that crashed, or that ended before it read any input: the cause, where the language can tell
  /// more than the run's own fault does. The message is whole sentences, for students and staff alike. May be
  /// empty. Throws GraderError if the cause is the grader's.
  std::function<std::optional<Fault>(const Outcome&)> why_it_stopped{};
  /// Things about the source that a person should look at.
  std::vector<Fault> concerns{};
  /// Required functions that could not be linked in, with the result that says why.
  std::map<std::string, CallResult> uncallable{};
};

/// A submission that is ready to run. Safe to share between threads.
class Built {
 public:
  virtual ~Built() = default;

  virtual const BuildFacts& facts() const = 0;
  /// Throws GraderError if the runtime fails before the student's code starts.
  virtual Outcome run_fresh(Task task, const Job& job) const = 0;
  /// Runs as fast as `pace` allows. Whatever it cannot answer for (a limit, state left behind) it runs again
  /// fresh. This object and `pace` must outlive it.
  virtual std::unique_ptr<Runner> runner(Task task, Pace& pace) const = 0;
  /// The build to use for `Task::call`. Throws as `Platform::build` does.
  virtual std::unique_ptr<Built> caller(const std::vector<FunctionContract>& contracts,
                                        const BuildOptions& options) const = 0;
  /// The build to use for `Task::trace`, or null if there can be none. Throws OutOfTime.
  virtual std::unique_ptr<Built> traced(const BuildOptions& options) const = 0;
};

/// Safe to share between threads.
class Platform : public TimeSource {
 public:
  using Work = std::function<void(std::size_t item, int worker)>;

  /// Sets a language's tools up, and gives their name and version. Throws GraderError with the fix.
  virtual std::string toolchain(const std::string& language) const = 0;
  /// Throws CompileError for the student's faults, OutOfTime, and GraderError for all others.
  virtual std::unique_ptr<Built> build(const Source& source, const BuildOptions& options) const = 0;
  /// For drafts of `source`, which itself need not compile. `options.deadline` covers all of its work.
  virtual std::unique_ptr<Workshop> workshop(const Source& source, const BuildOptions& options) const = 0;
  /// What keeps programs from doing harm, by the names that reports record.
  virtual Strings protections() const = 0;
  /// What `make` gives, which may have been kept from when this build of fourcheck was last asked for `key`.
  virtual std::string remembered(std::string_view /*key*/, const std::function<std::string()>& make) const {
    return make();
  }
  /// In lower-case hex.
  virtual std::string sha256(std::string_view bytes) const = 0;

  /// The only way to do two things at once. Items below `count` are taken in order by workers numbered from
  /// 0. After an exception no new item starts, and the first one is thrown again here.
  virtual void for_each(std::size_t count, const Work& work) const = 0;
  /// The most that a `for_each` called from here would use. Inside another, it is that item's share.
  virtual int workers() const = 0;
};

}  // namespace fourcheck
