#pragma once

#include <csignal>
#include <initializer_list>
#include <map>

#include "os/descriptor.hpp"

namespace fourcheck {

/// While it lives, the given signals arrive as bytes on a descriptor, to be polled with any other.
/// There may be one at a time.
class SignalPipe {
 public:
  explicit SignalPipe(std::initializer_list<int> signals);
  SignalPipe(const SignalPipe&) = delete;
  SignalPipe& operator=(const SignalPipe&) = delete;
  ~SignalPipe();

  int descriptor() const { return read_end_.get(); }
  /// The next signal that arrived, or 0.
  int take();
  /// Lets a signal do what it would have done without this object, which may be to end the process.
  void deliver(int signal);

 private:
  Descriptor read_end_;
  Descriptor write_end_;
  std::map<int, struct sigaction> earlier_;
};

}  // namespace fourcheck
