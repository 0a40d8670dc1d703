#include "sandbox/pseudo_terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr char k_control_d = '\x04';

}  // namespace

PseudoTerminal::PseudoTerminal() : our_end_(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)) {
  std::array<char, 64> name{};
  if (!our_end_ || ::grantpt(our_end_.get()) != 0 || ::unlockpt(our_end_.get()) != 0 ||
      ::ptsname_r(our_end_.get(), name.data(), name.size()) != 0) {
    throw_system_error("cannot make a pseudo-terminal");
  }
  program_end_ = Descriptor(::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC));
  termios settings{};
  if (!program_end_ || ::tcgetattr(program_end(), &settings) != 0)
    throw_system_error("cannot open a pseudo-terminal");
  settings.c_iflag = 0;
  settings.c_oflag = 0;
  settings.c_lflag = ICANON;
  settings.c_cc[VEOF] = k_control_d;
  if (::tcsetattr(program_end(), TCSANOW, &settings) != 0)
    throw_system_error("cannot set up a pseudo-terminal");
}

void PseudoTerminal::type_line(std::string_view line) {
  type(std::string(line) + "\n");
}

void PseudoTerminal::type_end_of_input() {
  type({&k_control_d, 1});
}

void PseudoTerminal::type(std::string_view keys) {
  if (!write_all(our_end_.get(), keys)) throw_system_error("cannot type at the program");
}

bool PseudoTerminal::has_unread_input() const {
  // Unlike FIONREAD, poll sees a Ctrl-D, and waits for keys that are still on their way through the kernel.
  pollfd input{program_end(), POLLIN, 0};
  return ::poll(&input, 1, 0) != 0;
}

std::string PseudoTerminal::read_output() {
  std::array<char, 4096> buffer;
  const ssize_t count = ::read(our_end_.get(), buffer.data(), buffer.size());
  return count > 0 ? std::string(buffer.data(), count) : "";
}

}  // namespace fourcheck
