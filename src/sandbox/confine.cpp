#include "sandbox/confine.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <csignal>

#include "sandbox/census.hpp"
#include "sandbox/file_guard.hpp"
#include "sandbox/identity.hpp"
#include "sandbox/warden.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr rlim_t k_open_file_limit = 256;
constexpr rlim_t k_stack_limit = 8 * k_megabyte;

void lower_limit(decltype(RLIMIT_CPU) resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  if (::setrlimit(resource, &limit) != 0) throw_system_error("cannot set a resource limit");
}

/// The warden enforces the limits by watching; these make the kernel stop what is too quick to watch.
/// There is no RLIMIT_AS, under which the JVM and AddressSanitizer cannot start.
void set_backstops(const Limits& limits, bool has_own_user) {
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_NOFILE, k_open_file_limit);
  lower_limit(RLIMIT_STACK, k_stack_limit);
  lower_limit(RLIMIT_FSIZE, file_size_limit(limits));
  if (limits.cpu_seconds > 0) lower_limit(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(limits.cpu_seconds)) + 5);
  // This limit counts all of a user's threads. For a shared user it sits far above the warden's own
  // limit, so that one program's fork loop is stopped before it can starve another.
  if (has_own_user) {
    lower_limit(RLIMIT_NPROC, 2 * k_thread_limit);
  } else if (const std::size_t running = threads_on_machine()) {
    lower_limit(RLIMIT_NPROC, running + 10 * k_thread_limit);
  }
}

void reset_signals() {
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

std::vector<char*> pointers_to(Strings& texts) {
  std::vector<char*> pointers;
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

std::size_t file_size_limit(const Limits& limits) {
  return std::max(limits.output_bytes + 1, limits.scratch_bytes);
}

void confine_and_execute(const Launch& launch, std::array<int, 3> streams, const SystemCallFilter& filter,
                         pid_t warden) {
  const Sandbox& sandbox = launch.sandbox;
  // A session of its own also gives the program its own share of the processor, apart from the warden's.
  if (::setsid() < 0) throw_system_error("cannot start a process group");
  reset_signals();
  ::umask(022);
  for (int stream = 0; stream < 3; ++stream) {
    if (::dup2(streams.at(stream), stream) < 0) throw_system_error("cannot connect a program's streams");
  }
  if (::chdir(launch.folder.c_str()) != 0) throw_system_error("cannot enter " + launch.folder.string());

  const std::optional<Identity> identity =
      sandbox.leaves_root ? std::optional(take_over_scratch(launch.scratch, warden)) : std::nullopt;
  Strings command = launch.command;
  Descriptor filter_file;
  if (sandbox.files == FileGuard::bubblewrap) {
    if (sandbox.filters_system_calls) filter_file = filter.as_inherited_file();
    command = inside_bubblewrap(launch, identity, filter_file);
  }
  set_backstops(launch.limits, identity && identity->is_unique);

  if (sandbox.files != FileGuard::bubblewrap) {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) throw_system_error("cannot give up privileges");
    if (identity) leave_root(*identity, launch);
    if (sandbox.files == FileGuard::landlock) apply_landlock(launch);
    const bool signals_are_fenced = (identity && identity->is_unique) ||
                                    (sandbox.files == FileGuard::landlock && landlock_scopes_signals());
    if (sandbox.filters_system_calls && !signals_are_fenced) allow_signals_to_self_only();
    if (sandbox.filters_system_calls) filter.apply();
  }
  // Last, since a change of user clears it.
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != warden) throw GraderError("the warden has gone");

  Strings environment = launch.environment;
  ::execve(command.at(0).c_str(), pointers_to(command).data(), pointers_to(environment).data());
  throw_system_error("cannot run " + command[0] +
                     (errno == EACCES ? " (if its folder is mounted noexec, point TMPDIR elsewhere)" : ""));
}

}  // namespace fourcheck
