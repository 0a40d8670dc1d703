#pragma once

#include <mutex>

#include "lab/console/console_spec.hpp"
#include "model/platform.hpp"
#include "suite/console/answer_key.hpp"
#include "suite/console/values.hpp"

namespace fourcheck::console {

/// What the solution did with a script, of which it may not have read every line.
struct Attempt {
  Run run;
  bool asks = false;  ///< It wanted another line.
  int next = -1;      ///< Which of the spec's answers is for that line; -1 for none.
  std::string
      failure{};  ///< How it ended badly, to follow "the solution". It is no failure yet if it `asks`.
  bool is_at_a_limit = false;
  bool is_open = false;  ///< It printed one of the spec's `leave_open` texts.
};

/// A warm run differed from a fresh one. Nothing that was recorded can be trusted, but another try may do.
struct WarmRunsDiffer : std::exception {};

/// The instructor's program, in the sandbox. Safe to share between threads.
class Solution {
 public:
  /// The arguments must outlive it. Throws InputError if there is no program, or it does not compile.
  Solution(const Platform& platform, const Spec& spec, bool cold);

  const Source& source() const { return source_; }
  const Landmarks& landmarks() const { return landmarks_; }

  Attempt attempt(const Script& script) const;
  /// Throws InputError if the solution varies between fresh runs, and WarmRunsDiffer if they differ from
  /// `run`.
  void confirm(const Run& run) const;
  /// The same, but only if another warm run differs.
  void repeat(const Run& run) const;
  /// Throws InputError, at the place of the spec's `solution`.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  Attempt run_warm(const Script& script) const;
  Run run_fresh(const Script& script) const;
  [[noreturn]] void explain_difference(Run first, Run other) const;
  Attempt read(Script script, const Outcome& outcome) const;
  void read_run(const Outcome& outcome, Attempt& attempt) const;
  void read_calls(const Outcome& outcome, Attempt& attempt) const;

  const Spec& spec_;
  const ConsoleSpec& lab_;
  Source source_;
  Landmarks landmarks_;
  std::unique_ptr<Built> program_;
  mutable std::optional<Pace> pace_;
  mutable std::mutex mutex_;
  mutable std::multimap<Task, std::unique_ptr<Runner>> idle_;
  mutable std::map<Strings, Attempt> short_runs_;
};

/// The job that gives a program the script, with the limits for a run that prints `expected_bytes`.
Job job_for(const Script& script, const LimitSpec& limits, std::size_t expected_bytes, Task task);
inline Task task_for(const Script& script) {
  return script.is_calls() ? Task::call : Task::play;
}
/// "the lines '1', '0'", "the arguments '-l'" or "the call f(1)".
std::string describe_script(const Script& script, std::string_view language);
/// Whether a call ended in a `raise` or `throw` of the program's own.
bool raises_on_purpose(const Source& source, const Returned& returned);
/// The words and numbers in a program's literals and comments.
Vocabulary words_spelt_in(const Source& source);

}  // namespace fourcheck::console
