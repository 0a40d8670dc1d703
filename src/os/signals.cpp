#include "os/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "util/errors.hpp"

namespace fourcheck {
namespace {

volatile std::sig_atomic_t signal_descriptor = -1;

void note_signal(int signal) {
  const int error = errno;
  const auto byte = static_cast<unsigned char>(signal);
  [[maybe_unused]] const ssize_t written = ::write(signal_descriptor, &byte, 1);
  errno = error;
}

}  // namespace

SignalPipe::SignalPipe(std::initializer_list<int> signals) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
  read_end_ = Descriptor(ends[0]);
  write_end_ = Descriptor(ends[1]);
  signal_descriptor = ends[1];
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : signals) ::sigaction(signal, &action, &earlier_[signal]);
}

SignalPipe::~SignalPipe() {
  for (const auto& [signal, action] : earlier_) ::sigaction(signal, &action, nullptr);
}

int SignalPipe::take() {
  unsigned char byte = 0;
  return ::read(read_end_.get(), &byte, 1) == 1 ? byte : 0;
}

void SignalPipe::deliver(int signal) {
  struct sigaction ours {};
  ::sigaction(signal, &earlier_.at(signal), &ours);
  ::raise(signal);
  ::sigaction(signal, &ours, nullptr);
}

}  // namespace fourcheck
