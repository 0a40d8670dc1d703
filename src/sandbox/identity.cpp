#include "sandbox/identity.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// systemd's map of user numbers leaves this range unused. Process numbers stay below 2^22.
constexpr uid_t k_first_unique_user = 0x70000000;
constexpr uid_t k_nobody = 65534;

bool others_can_reach(const fs::path& path) {
  std::error_code error;
  for (const fs::path& form : {path, fs::canonical(path, error)}) {
    for (fs::path folder = form; folder.has_relative_path(); folder = folder.parent_path()) {
      struct stat status {};
      if (::stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && (status.st_mode & S_IXOTH) == 0)
        return false;
    }
  }
  return true;
}

struct Capabilities {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
};

/// What lets a program pass through a private folder. Docker grants only the wider of the two.
int passage_capability() {
  Capabilities held;
  ::syscall(SYS_capget, &held.header, held.sets.data());
  return (held.sets[0].permitted & 1U << CAP_DAC_READ_SEARCH) != 0 ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
}

void keep_only(int capability) {
  Capabilities kept;
  kept.sets[0] = {1U << capability, 1U << capability, 1U << capability};
  if (::syscall(SYS_capset, &kept.header, kept.sets.data()) != 0 ||
      ::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0) != 0) {
    throw_system_error("cannot let the sandbox reach a runtime inside a private folder");
  }
}

}  // namespace

Identity take_over_scratch(const fs::path& scratch, pid_t warden) {
  // A container may map only the first 65,536 users.
  for (const Identity identity : {Identity{k_first_unique_user + warden, true}, Identity{k_nobody, false}}) {
    if (::chown(scratch.c_str(), identity.id, identity.id) != 0) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch)) {
      if (::lchown(entry.path().c_str(), identity.id, identity.id) != 0)
        throw_system_error("cannot hand over a file");
    }
    return identity;
  }
  throw_system_error("cannot hand the scratch folder to an ordinary user");
}

void leave_root(Identity identity, const Launch& launch) {
  // An interpreter under root's home folder is out of any other user's reach. The program then keeps the
  // one capability that opens the way, and Landlock still decides what it may open.
  const bool needs_passage = !others_can_reach(launch.scratch.parent_path()) ||
                             !std::ranges::all_of(launch.readable, others_can_reach);
  if (needs_passage && launch.sandbox.relies_on_permissions)
    throw GraderError(
        "the language or TMPDIR lies in a private folder, and a program that could reach it could read the "
        "cases "
        "too; install the language for all users, or install bubblewrap");
  const int capability = passage_capability();
  if (needs_passage &&
      ::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP | SECBIT_NO_SETUID_FIXUP_LOCKED) != 0) {
    throw_system_error("cannot let the sandbox reach a runtime inside a private folder");
  }
  if (::setgroups(0, nullptr) != 0 || ::setresgid(identity.id, identity.id, identity.id) != 0 ||
      ::setresuid(identity.id, identity.id, identity.id) != 0) {
    throw_system_error("cannot leave root");
  }
  if (needs_passage) keep_only(capability);
}

}  // namespace fourcheck
