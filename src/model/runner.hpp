#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "model/outcome.hpp"
#include "util/deadline.hpp"

namespace fourcheck {

enum class Task {
  play,     ///< The code as submitted.
  observe,  ///< Instrumented, to see index errors that it hides. Its output is never judged.
  call,     ///< One required function at a time.
  trace,    ///< With the events of model/trace.hpp in its output. Only for a build from `Built::traced`.
  draft,    ///< A `Workshop`'s host.
};

/// How each game gets a clean start, fastest first.
enum class Speed {
  shared,  ///< A new namespace or class loader in a warm process.
  forked,  ///< A fork of a warm process.
  fresh,   ///< A new process: the truth.
};

/// The speed that a program's runners share. It only ever steps down.
class Pace {
 public:
  explicit Pace(std::vector<Speed> speeds) : speeds_(std::move(speeds)) {}

  Speed speed() const { return position_ < speeds_.size() ? speeds_[position_] : Speed::fresh; }
  /// Does nothing if another runner has already left `speed`.
  void step_down_from(Speed speed) {
    std::size_t position = std::find(speeds_.begin(), speeds_.end(), speed) - speeds_.begin();
    if (position < speeds_.size()) position_.compare_exchange_strong(position, position + 1);
  }

 private:
  std::vector<Speed> speeds_;
  std::atomic<std::size_t> position_ = 0;
};

/// After a job's last line, it makes a program that asks for more get end-of-file, and not be stopped.
inline constexpr char k_end_of_input = '\x04';

/// One game's input, or one function call.
struct Job {
  std::string input{};
  Limits limits;
  Deadline deadline{};                   ///< A job that is not done by then throws OutOfTime.
  std::vector<std::string> arguments{};  ///< For its command line.
  CallSequence calls{};                  ///< In place of `input`: for `Task::call`, or for a fresh trace.
};

/// Runs jobs against one program. One thread uses it at a time.
class Runner {
 public:
  /// Gets each outcome in order, with its job's position. Returns false to drop the remaining jobs.
  using Take = std::function<bool(std::size_t, Outcome)>;

  virtual ~Runner() = default;
  virtual void run(std::span<const Job> jobs, const Take& take) = 0;

  Outcome run_one(const Job& job) {
    Outcome result;
    run({&job, 1}, [&](std::size_t, Outcome outcome) {
      result = std::move(outcome);
      return true;
    });
    return result;
  }
};

}  // namespace fourcheck
