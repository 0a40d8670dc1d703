#include "sandbox/file_guard.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <set>

#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// Named one by one: the rest of /usr and /etc may hold a course's files, as /usr/src often does.
constexpr std::array k_runtime_paths = {"/bin",
                                        "/lib",
                                        "/lib32",
                                        "/lib64",
                                        "/usr/bin",
                                        "/usr/lib",
                                        "/usr/lib32",
                                        "/usr/lib64",
                                        "/usr/libexec",
                                        "/usr/include",
                                        "/usr/local/bin",
                                        "/usr/local/lib",
                                        "/usr/local/lib64",
                                        "/usr/local/libexec",
                                        "/usr/local/include",
                                        "/usr/share/java",
                                        "/usr/share/locale",
                                        "/usr/share/terminfo",
                                        "/usr/share/zoneinfo",
                                        "/etc/alternatives",
                                        "/etc/ld.so.cache",
                                        "/etc/ld.so.conf",
                                        "/etc/ld.so.conf.d",
                                        "/etc/localtime",
                                        "/sys/devices/system/cpu"};
/// AddressSanitizer ignores its options, and then accuses right programs, unless it can read /proc/self.
constexpr std::array k_proc_paths = {"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"};

// The kernel's interface, spelt out because distributions' headers lag behind their kernels.
constexpr long k_create_ruleset = 444;
constexpr long k_add_rule = 445;
constexpr long k_restrict_self = 446;
constexpr int k_rule_path_beneath = 1;
constexpr std::uint64_t k_execute = 1 << 0;
constexpr std::uint64_t k_write_file = 1 << 1;
constexpr std::uint64_t k_read_file = 1 << 2;
constexpr std::uint64_t k_read_folder = 1 << 3;
constexpr std::uint64_t k_make_devices = 1 << 6 | 1 << 11;
constexpr std::uint64_t k_truncate = 1 << 14;
constexpr std::uint64_t k_read = k_execute | k_read_file | k_read_folder;
constexpr std::uint64_t k_file_rights = k_execute | k_write_file | k_read_file | k_truncate;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};

struct [[gnu::packed]] PathRule {
  std::uint64_t rights;
  std::int32_t descriptor;
};

RulesetAttributes all_that_landlock_can_deny() {
  const int version = landlock_version();
  const int file_rights = version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13;
  return {(1ULL << file_rights) - 1, version >= 4 ? 3ULL : 0, landlock_scopes_signals() ? 3ULL : 0};
}

void allow(const Descriptor& ruleset, const fs::path& path, std::uint64_t rights) {
  const Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) return;
  const PathRule rule{S_ISDIR(status.st_mode) ? rights : rights & k_file_rights, file.get()};
  if (::syscall(k_add_rule, ruleset.get(), k_rule_path_beneath, &rule, 0) != 0) {
    throw_system_error("Landlock refused a rule for " + path.string());
  }
}

fs::path required_program(const std::string& name) {
  const std::optional<fs::path> path = find_program(name);
  if (!path) throw GraderError(name + " is not installed");
  return *path;
}

}  // namespace

int landlock_version() {
  return static_cast<int>(std::max(0L, ::syscall(k_create_ruleset, nullptr, 0, 1)));
}

bool landlock_scopes_signals() {
  return landlock_version() >= 6;
}

void apply_landlock(const Launch& launch) {
  const RulesetAttributes denied = all_that_landlock_can_deny();
  const Descriptor ruleset(static_cast<int>(::syscall(k_create_ruleset, &denied, sizeof denied, 0)));
  if (!ruleset) throw_system_error("Landlock is not available");
  for (const char* path : k_runtime_paths) allow(ruleset, path, k_read);
  for (const char* path : k_proc_paths) allow(ruleset, path, k_read);
  for (const fs::path& path : launch.readable) allow(ruleset, path, k_read);
  allow(ruleset, "/dev/null", denied.files & k_file_rights);
  allow(ruleset, launch.scratch, denied.files & ~k_make_devices);
  if (::syscall(k_restrict_self, ruleset.get(), 0) != 0) throw_system_error("Landlock could not be applied");
}

Strings inside_bubblewrap(const Launch& launch, std::optional<Identity> identity,
                          const Descriptor& filter_file) {
  Strings command = {required_program("bwrap"), "--die-with-parent", "--unshare-pid", "--unshare-net",
                     "--unshare-ipc"};
  const auto add = [&](const Strings& words) { command.insert(command.end(), words.begin(), words.end()); };
  std::set<fs::path> made;
  const auto bind = [&](const char* how, const fs::path& path) {
    // Left to itself, bubblewrap makes parent folders that only their owner can enter.
    fs::path parent;
    for (const fs::path& part : path.parent_path()) {
      if ((parent /= part) != "/" && made.insert(parent).second) add({"--dir", parent});
    }
    add({how, path, path});
  };
  add({"--proc", "/proc"});
  bind("--dev-bind", "/dev/null");
  for (const char* path : k_runtime_paths) bind("--ro-bind-try", path);
  for (const fs::path& path : launch.readable)
    bind(path.parent_path() == "/dev" ? "--dev-bind" : "--ro-bind-try", path);
  bind("--bind", launch.scratch);
  add({"--symlink", "/proc/self/fd/0", "/dev/stdin", "--symlink", "/proc/self/fd/1", "/dev/stdout"});
  add({"--remount-ro", "/", "--chdir", launch.folder});
  if (filter_file) add({"--seccomp", std::to_string(filter_file.get())});
  if (identity) {
    const std::string id = std::to_string(identity->id);
    add({"--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add",
         "CAP_DAC_OVERRIDE", "--", required_program("setpriv"), "--reuid", id, "--regid", id,
         "--clear-groups", "--inh-caps=-all"});
  }
  add({"--"});
  add(launch.command);
  return command;
}

}  // namespace fourcheck
