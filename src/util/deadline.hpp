#pragma once

#include <algorithm>
#include <stdexcept>

namespace fourcheck {

/// Work was given up at its deadline. That says nothing of the program that was running.
struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("the time for this submission ran out") {}
};

class TimeSource {
 public:
  virtual ~TimeSource() = default;
  /// In seconds from any fixed moment.
  virtual double now() const = 0;
};

/// A moment by which work must stop. The default never comes.
class Deadline {
 public:
  Deadline() = default;
  /// So many seconds from now. `time` must outlive it.
  Deadline(const TimeSource& time, double seconds) : time_(&time), at_(time.now() + seconds) {}

  double seconds_left() const { return time_ != nullptr ? std::max(0.0, at_ - time_->now()) : at_; }
  bool has_passed() const { return seconds_left() == 0; }
  /// The moment when `share` of the time that is left will have gone.
  Deadline part(double share) const {
    return time_ != nullptr ? Deadline(*time_, share * seconds_left()) : *this;
  }
  void throw_if_passed() const {
    if (has_passed()) throw OutOfTime();
  }

 private:
  const TimeSource* time_ = nullptr;
  double at_ = 1e18;
};

}  // namespace fourcheck
