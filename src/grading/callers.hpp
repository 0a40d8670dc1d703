#pragma once

#include <mutex>

#include "model/platform.hpp"

namespace fourcheck {

/// The warm hosts that call one program's functions. Safe to share between threads.
class Callers {
 public:
  /// One function's own, so that a function which has to be run a slower way slows no other.
  struct Caller {
    Caller(const Built& program, bool cold) : pace(cold ? std::vector<Speed>{} : program.facts().speeds) {
      runner = program.runner(Task::call, pace);
    }

    Pace pace;
    const Speed first_speed = pace.speed();
    std::unique_ptr<Runner> runner;
  };

  /// `program` is from `Built::caller`, and must outlive this.
  Callers(const Built& program, bool cold) : program_(program), cold_(cold) {}

  const Built& program() const { return program_; }

  std::unique_ptr<Caller> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Caller>(program_, cold_);
    std::unique_ptr<Caller> caller = std::move(idle_.back());
    idle_.pop_back();
    return caller;
  }

  /// Spares the next function the start of a host.
  void give_back(std::unique_ptr<Caller> caller) {
    const std::lock_guard lock(mutex_);
    if (caller->pace.speed() == caller->first_speed) idle_.push_back(std::move(caller));
  }

 private:
  const Built& program_;
  bool cold_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Caller>> idle_;
};

}  // namespace fourcheck
