#include "sandbox/process.hpp"

#include <dlfcn.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>

#include "sandbox/launcher.hpp"
#include "sandbox/messages.hpp"
#include "util/errors.hpp"

namespace fourcheck {

Process::Process(const Launch& launch, std::array<int, 3> streams) {
  auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
  control_ = std::move(ours);
  send_launch(control_.get(), launch);
  Launcher::instance().start_warden({theirs.get(), streams[0], streams[1], streams[2]});
  theirs.close();
  warden_ = receive_id(control_.get());
}

Process::~Process() {
  if (!control_) return;
  ::shutdown(control_.get(), SHUT_WR);
  receive_exit(control_.get());
}

Exit Process::wait() {
  const Descriptor control = std::move(control_);
  const ExitMessage message = receive_exit(control.get());
  if (message.failure[0] != '\0') throw GraderError(message.failure.data());
  return message.exit;
}

Descriptor memory_file(std::string_view content) {
  Descriptor file(::memfd_create("fourcheck", MFD_CLOEXEC));
  if (!file || !write_all(file.get(), content) || ::lseek(file.get(), 0, SEEK_SET) != 0) {
    throw_system_error("cannot make a file in memory");
  }
  return file;
}

std::string read_memory_file(const Descriptor& file) {
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) throw_system_error("cannot read a program's output");
  std::string bytes(status.st_size, '\0');
  bytes.resize(std::max<ssize_t>(0, ::pread(file.get(), bytes.data(), bytes.size(), 0)));
  return bytes;
}

Captured run_captured(const Launch& launch, std::string_view input, Deadline deadline) {
  deadline.throw_if_passed();
  const Descriptor in = memory_file(input);
  const Descriptor out = memory_file();
  const Descriptor errors = memory_file();
  Process process(launch, {in.get(), out.get(), errors.get()});
  for (pollfd ended{process.exit_descriptor(), POLLIN, 0};
       ::poll(&ended, 1, static_cast<int>(std::ceil(1000 * std::min(deadline.seconds_left(), 60.0)))) <= 0;)
    deadline.throw_if_passed();
  const Exit exit = process.wait();
  return {exit, read_memory_file(out), read_memory_file(errors)};
}

const fs::path& work_folder() {
  return Launcher::instance().folder();
}

std::optional<fs::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  const Strings folders =
      contains(name, "/") ? Strings{"."} : split_words(path != nullptr ? path : "/usr/bin:/bin", ":");
  for (const std::string& folder : folders) {
    const fs::path candidate = fs::path(folder) / name;
    std::error_code error;
    if (fs::is_regular_file(candidate, error) && ::access(candidate.c_str(), X_OK) == 0) {
      return fs::absolute(candidate).lexically_normal();
    }
  }
  return std::nullopt;
}

fs::path own_executable() {
  // /proc/self/exe names the loader when a bundled one starts the program.
  Dl_info info{};
  std::error_code error;
  const fs::path started = fs::canonical("/proc/self/exe", error);
  const bool is_loader = started.filename().string().starts_with("ld-");
  return is_loader && ::dladdr(reinterpret_cast<void*>(&own_executable), &info) != 0
             ? fs::absolute(info.dli_fname)
             : started;
}

fs::path own_command() {
  const fs::path executable = own_executable();
  std::error_code error;
  const bool is_bundled = !fs::equivalent(executable, "/proc/self/exe", error);
  const fs::path script = fs::weakly_canonical(executable.parent_path() / "../../bin/fourcheck", error);
  return is_bundled && fs::exists(script, error) ? script : executable;
}

int available_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::max(1, CPU_COUNT(&cores)) : 1;
}

}  // namespace fourcheck
