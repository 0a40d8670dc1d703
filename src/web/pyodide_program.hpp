#pragma once

#include "model/platform.hpp"
#include "web/message.hpp"

namespace fourcheck::web {

/// A submission that is compiled in the worker. Each run is a command of fourcheck_host/browser.py, in one of
/// the processes that worker/python.js makes believe.
class PyodideProgram {
 public:
  /// Throws as `Platform::build` does.
  PyodideProgram(AskWorker ask, const std::string& python, Source source, const BuildOptions& options);

  const BuildFacts& facts() const { return facts_; }
  bool is_built_from(const Source& source) const { return source == given_; }

  Outcome run_fresh(Task task, const Job& job);
  /// What a shared host answers to `batch`. It stops at a job that is slow or large.
  std::string serve(Task task, std::span<const Job> batch) const;
  /// Completes an outcome. Throws GraderError if it shows that the program needs more than a browser.
  void finish(const Job& job, Outcome& outcome) const;

 private:
  Message command_to_run(Task task, Speed speed, const Limits& limits) const;

  AskWorker ask_;
  Source given_;
  std::optional<Strings> packages_;
  Strings own_modules_;
  BuildFacts facts_;
  /// By the job's request. A hang takes seconds, and grading asks to see it several times.
  std::map<std::pair<Task, std::string>, Outcome> hangs_;
};

/// SHA-256, in hex. A browser's own cannot be waited for.
std::string python_digest(const AskWorker& ask, std::string_view bytes);

}  // namespace fourcheck::web
