#include "sandbox/warden.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

#include "sandbox/census.hpp"
#include "sandbox/confine.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int k_tick_milliseconds = 20;
/// Time for a program that is being stopped to flush what it has printed.
constexpr int k_grace_milliseconds = 200;

double cpu_seconds(const rusage& usage) {
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

rusage usage_of(decltype(RUSAGE_SELF) who) {
  rusage usage{};
  ::getrusage(who, &usage);
  return usage;
}

template <typename Amount>
bool exceeds(Amount used, Amount limit) {
  return limit > 0 && used > limit;
}

class Warden {
 public:
  Warden(Launch launch, int control, std::array<int, 3> streams)
      : launch_(std::move(launch)), control_(control), streams_(streams) {
    // Orphans come to the warden, so that it can count them and end them.
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t child_signal;
    ::sigemptyset(&child_signal);
    ::sigaddset(&child_signal, SIGCHLD);
    ::sigprocmask(SIG_BLOCK, &child_signal, nullptr);
    child_events_ = Descriptor(::signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK));
    if (!child_events_) throw_system_error("cannot watch for a program's end");
  }
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden() { end_everything(); }

  Exit run(const SystemCallFilter& filter) {
    start(filter);
    Exit exit{watch()};
    if (exit.breach != Breach::none && exit.breach != Breach::processes) let_it_flush();
    end_everything();

    exit.signal = WIFSIGNALED(status_) ? WTERMSIG(status_) : 0;
    exit.status = WIFEXITED(status_) ? WEXITSTATUS(status_) : 0;
    // bubblewrap passes on its program's signal as a shell would.
    if (launch_.sandbox.files == FileGuard::bubblewrap && exit.status > 128 &&
        exit.status < 128 + SIGSYS + 1) {
      exit.signal = exit.status - 128;
    }
    if (exit.breach == Breach::none) exit.breach = breach_after_exit(exit.signal);
    return exit;
  }

 private:
  void start(const SystemCallFilter& filter) {
    auto [reader, writer] = socket_pair(SOCK_STREAM);
    const pid_t warden = ::getpid();
    pid_ = ::fork();
    if (pid_ < 0) throw_system_error("cannot start " + launch_.command.at(0));
    if (pid_ == 0) {
      try {
        confine_and_execute(launch_, streams_, filter, warden);
      } catch (const std::exception& error) {
        ::_exit(write_all(writer.get(), error.what()) ? 127 : 126);
      }
    }
    // Keeps the inode that the program's Landlock rule for /proc/self names from being replaced.
    proc_folder_ = Descriptor(::open(("/proc/" + std::to_string(pid_)).c_str(), O_PATH | O_CLOEXEC));
    writer.close();
    std::array<char, 500> failure{};
    if (::read(reader.get(), failure.data(), failure.size() - 1) > 0) throw GraderError(failure.data());
  }

  void let_it_flush() {
    for (const pid_t process : take_census(::getpid(), k_process_limit).processes) {
      // bubblewrap would take the program down with it at once.
      if (process != pid_ || launch_.sandbox.files != FileGuard::bubblewrap) ::kill(process, SIGTERM);
    }
    const auto deadline = Clock::now() + std::chrono::milliseconds(k_grace_milliseconds);
    while (Clock::now() < deadline && wait_for_event(k_tick_milliseconds) && !program_has_ended()) {
    }
  }

  /// Returns false if fourcheck no longer wants the program.
  bool wait_for_event(int milliseconds) {
    std::array<pollfd, 2> events{{{control_, POLLIN, 0}, {child_events_.get(), POLLIN, 0}}};
    ::poll(events.data(), events.size(), milliseconds);
    signalfd_siginfo ignored;
    while (::read(child_events_.get(), &ignored, sizeof ignored) > 0) {
    }
    return events[0].revents == 0;
  }

  /// Reaps orphans. The program itself stays a zombie, so that its group's number cannot be reused.
  bool program_has_ended() const {
    for (siginfo_t info{}; ::waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
         info = {}) {
      if (info.si_pid == pid_) return true;
      ::waitpid(info.si_pid, nullptr, 0);
    }
    return false;
  }

  Breach watch() {
    const Limits& limits = launch_.limits;
    const auto started = Clock::now();
    auto last_census = started;
    double seconds_asleep = 0;
    while (wait_for_event(k_tick_milliseconds) && !program_has_ended()) {
      const auto now = Clock::now();
      if (now - last_census < std::chrono::milliseconds(k_tick_milliseconds / 2)) continue;
      const Census census = take_census(::getpid(), k_process_limit);
      // A long gap means that the whole machine was paused, which is not the program's doing.
      if (!census.is_working) seconds_asleep += std::min(Seconds(now - last_census).count(), 0.25);
      last_census = now;

      if (census.processes.size() > k_process_limit || census.threads > k_thread_limit)
        return Breach::processes;
      if (exceeds(census.memory_bytes, limits.memory_bytes)) return Breach::memory;
      if (const Breach breach = breach_of_files(); breach != Breach::none) return breach;
      if (exceeds(census.cpu_seconds + cpu_seconds(usage_of(RUSAGE_CHILDREN)), limits.cpu_seconds))
        return Breach::cpu;
      if (exceeds(seconds_asleep, limits.wall_seconds)) return Breach::wall;
      if (exceeds(Seconds(now - started).count(),
                  k_starvation_factor * (limits.cpu_seconds + limits.wall_seconds))) {
        throw GraderError("the machine is too busy to run a program; try again, or with fewer --jobs");
      }
    }
    return Breach::none;
  }

  Breach breach_of_files() const {
    const auto size_of = [](int stream) {
      struct stat status {};
      return ::fstat(stream, &status) == 0 && S_ISREG(status.st_mode)
                 ? static_cast<std::size_t>(status.st_size)
                 : 0;
    };
    const Limits& limits = launch_.limits;
    if (exceeds(size_of(streams_[1]), limits.output_bytes)) return Breach::output;
    if (size_of(streams_[2]) >= file_size_limit(limits)) return Breach::output;
    if (!launch_.scratch.empty() && holds_more_than(launch_.scratch, limits.scratch_bytes))
      return Breach::scratch;
    return Breach::none;
  }

  /// A program can pass a limit between two looks, and then end.
  Breach breach_after_exit(int signal) const {
    const rusage used = usage_of(RUSAGE_CHILDREN);
    // The peak starts from the size of the process that forked the program.
    const bool grew = used.ru_maxrss > 2 * usage_of(RUSAGE_SELF).ru_maxrss;
    if (grew && exceeds(used.ru_maxrss * k_kilobyte, launch_.limits.memory_bytes)) return Breach::memory;
    if (const Breach breach = breach_of_files(); breach != Breach::none) return breach;
    if (signal == SIGXFSZ) return Breach::scratch;
    return signal == SIGXCPU || exceeds(cpu_seconds(used), launch_.limits.cpu_seconds) ? Breach::cpu
                                                                                       : Breach::none;
  }

  void end_everything() noexcept {
    if (pid_ <= 0) return;
    ::kill(-pid_, SIGKILL);
    ::kill(pid_, SIGKILL);
    ::waitpid(std::exchange(pid_, -1), &status_, 0);
    // Without the system call filter, a process can leave the group. It is still the warden's descendant.
    for (pid_t reaped = 0; (reaped = ::waitpid(-1, nullptr, WNOHANG)) >= 0;) {
      if (reaped > 0) continue;
      for (const pid_t stray : take_census(::getpid(), SIZE_MAX).processes) ::kill(stray, SIGKILL);
      ::usleep(200);
    }
  }

  Launch launch_;
  int control_;
  std::array<int, 3> streams_;
  Descriptor child_events_;
  Descriptor proc_folder_;
  pid_t pid_ = -1;
  int status_ = 0;
};

}  // namespace

void run_warden(std::array<Descriptor, k_launch_descriptors> descriptors,
                const SystemCallFilter& filter) noexcept {
  const int control = descriptors[0].get();
  send_own_id(control);
  try {
    const std::array streams{descriptors[1].get(), descriptors[2].get(), descriptors[3].get()};
    const Exit exit = Warden(receive_launch(control), control, streams).run(filter);
    send_exit(control, exit, "");
  } catch (const std::exception& error) {
    send_exit(control, {}, error.what());
  }
}

}  // namespace fourcheck
