// Calls are refused with an error, since killing the caller breaks Java and Python. Unknown calls get
// ENOSYS, on which libraries fall back to older ones.
#include "sandbox/system_calls.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <memory>

#include "sandbox/process.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// Landlock or bubblewrap decides which files those that take a path can reach. The calls that change
/// user need capabilities that a program no longer has.
constexpr std::string_view k_allowed = R"(
  read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup dup2 dup3
  pipe pipe2 sendfile copy_file_range fsync fdatasync fadvise64 ftruncate
  open openat creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask
  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2
  sendto recvfrom shutdown getsockname getpeername getsockopt setsockopt
  brk mmap munmap mremap mprotect madvise mincore msync membarrier
  fork vfork execve wait4 waitid exit exit_group set_tid_address set_robust_list rseq arch_prctl prctl futex
  sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max
  getpriority getcpu
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack restart_syscall
  kill tgkill pause alarm getitimer setitimer timer_create timer_settime timer_gettime timer_delete
  nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
  getpid gettid getppid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups
  setresuid setresgid setgroups capget capset getrlimit setrlimit getrusage uname sysinfo getrandom
)";

/// Among them those that Landlock does not cover (modes, owners, times, truncation by name), and those
/// that would let a process leave its group.
constexpr std::string_view k_refused = R"(
  socket connect bind listen accept accept4 sendmsg sendmmsg ptrace process_vm_readv process_vm_writev tkill
  setsid setpgid setuid setgid setpriority sched_setaffinity unshare setns mount umount2 chroot
  chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat truncate
  link linkat symlink symlinkat mknod mknodat
)";

class Rules {
 public:
  explicit Rules(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    if (!context_) throw GraderError("libseccomp could not start");
  }

  /// Calls that this processor does not have are passed over.
  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number >= 0 &&
        seccomp_rule_add_array(context_.get(), action, number, when.size(), when.begin()) != 0) {
      throw GraderError(std::string("libseccomp refused a rule for ") + call);
    }
  }

  std::string compile() const {
    const Descriptor file = memory_file();
    if (seccomp_export_bpf(context_.get(), file.get()) != 0)
      throw GraderError("libseccomp could not compile");
    return read_memory_file(file);
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

scmp_arg_cmp argument_is(unsigned position, scmp_datum_t value, scmp_datum_t mask = 0xFFFFFFFF) {
  return {position, SCMP_CMP_MASKED_EQ, mask, value & mask};
}

std::string compile_main_filter() {
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  for (const std::string& call : split_words(k_allowed)) rules.add(SCMP_ACT_ALLOW, call.c_str());
  for (const std::string& call : split_words(k_refused)) rules.add(SCMP_ACT_ERRNO(EPERM), call.c_str());

  constexpr scmp_datum_t escapes = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
  rules.add(SCMP_ACT_ALLOW, "clone", {argument_is(0, 0, escapes)});
  rules.add(SCMP_ACT_ALLOW, "prlimit64", {argument_is(0, 0)});
  // javac needs a socket pair. A datagram one could also send to other sockets.
  rules.add(SCMP_ACT_ALLOW, "socketpair", {argument_is(0, AF_UNIX), argument_is(1, SOCK_STREAM, 0xF)});
  // F_SETOWN is not among these: it would aim signals at another process.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rules.add(SCMP_ACT_ALLOW, "fcntl", {argument_is(1, command)});
  }
  for (const int request :
       {TCGETS, TCSETS, TCSETSW, TCSETSF, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.add(SCMP_ACT_ALLOW, "ioctl", {argument_is(1, request)});
  }
#ifdef __x86_64__
  constexpr scmp_datum_t terminal_query_of_new_glibc = 0x802C542A;  // TCGETS2
  rules.add(SCMP_ACT_ALLOW, "ioctl", {argument_is(1, terminal_query_of_new_glibc)});
#endif
  return rules.compile();
}

void load(std::string program) {
  const sock_fprog filter{static_cast<unsigned short>(program.size() / sizeof(sock_filter)),
                          reinterpret_cast<sock_filter*>(program.data())};
  if (::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
    throw_system_error("seccomp could not be applied");
}

}  // namespace

SystemCallFilter::SystemCallFilter() noexcept {
  try {
    program_ = compile_main_filter();
  } catch (const std::exception&) {
    program_.clear();  // The kernel refuses an empty filter, which is how the probe finds out.
  }
}

void SystemCallFilter::apply() const {
  load(program_);
}

Descriptor SystemCallFilter::as_inherited_file() const {
  Descriptor file = memory_file(program_);
  ::fcntl(file.get(), F_SETFD, 0);
  return file;
}

void allow_signals_to_self_only() {
  Rules rules(SCMP_ACT_ALLOW);
  const scmp_arg_cmp another_process{0, SCMP_CMP_NE, static_cast<scmp_datum_t>(::getpid()), 0};
  rules.add(SCMP_ACT_ERRNO(EPERM), "kill", {another_process});
  rules.add(SCMP_ACT_ERRNO(EPERM), "tgkill", {another_process, {2, SCMP_CMP_NE, SIGABRT, 0}});
  rules.add(SCMP_ACT_TRAP, "tgkill", {another_process, {2, SCMP_CMP_EQ, SIGABRT, 0}});
  load(rules.compile());
}

}  // namespace fourcheck
