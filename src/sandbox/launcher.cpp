#include "sandbox/launcher.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/system_calls.hpp"
#include "sandbox/warden.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr int k_launcher_socket = 3;

void close_descriptors_from(int lowest) {
#ifdef SYS_close_range
  if (::syscall(SYS_close_range, lowest, ~0U, 0) == 0) return;
#endif
  const long highest = std::min(::sysconf(_SC_OPEN_MAX), 65536L);
  for (int number = lowest; number < highest; ++number) ::close(number);
}

/// Leaves fourcheck's terminal, process group, name and descriptors, so that Ctrl-C or `pkill` cannot
/// stop the clean-up, and a pipeline that reads fourcheck's output is not held open.
void detach(int socket) {
  ::setsid();
  ::prctl(PR_SET_NAME, "game-warden");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(signal, SIG_IGN);
  ::dup2(socket, k_launcher_socket);
  const int null = ::open("/dev/null", O_RDWR);
  for (int stream = 0; stream < k_launcher_socket; ++stream) ::dup2(null, stream);
  close_descriptors_from(k_launcher_socket + 1);
}

[[noreturn]] void serve(int socket, const fs::path& folder) {
  detach(socket);
  // Reaped here and not by the kernel, so that `time fourcheck` counts the programs too.
  std::signal(SIGCHLD, SIG_DFL);
  const SystemCallFilter filter;
  while (auto descriptors = receive_descriptors(k_launcher_socket)) {
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    if (::fork() != 0) continue;
    ::close(k_launcher_socket);
    run_warden(std::move(*descriptors), filter);
    ::_exit(0);
  }
  while (::wait(nullptr) > 0 || errno == EINTR) {
  }
  remove_tree(folder);
  ::_exit(0);
}

}  // namespace

Launcher& Launcher::instance() {
  static Launcher launcher;
  return launcher;
}

Launcher::Launcher() {
  // Programs that have left root must pass through this folder, but may not list it.
  if (::geteuid() == 0) ::chmod(folder().c_str(), 0711);
  auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
  pid_ = ::fork();
  if (pid_ < 0) throw_system_error("cannot start the process launcher");
  if (pid_ == 0) serve(theirs.get(), folder());
  socket_ = std::move(ours);
}

Launcher::~Launcher() {
  socket_.close();
  ::waitpid(pid_, nullptr, 0);
}

void Launcher::start_warden(std::array<int, k_launch_descriptors> descriptors) const {
  send_descriptors(socket_.get(), descriptors);
}

}  // namespace fourcheck
