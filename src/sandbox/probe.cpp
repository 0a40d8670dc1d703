#include "sandbox/probe.hpp"

#include <unistd.h>

#include "sandbox/workspace.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// A sandbox works if a program in it can read its own file and, where files are guarded, no other.
bool works(const Sandbox& sandbox) {
  const Workspace workspace;
  const fs::path own = workspace.stage("own", {{"file", "own"}});
  const fs::path other = workspace.stage("other", {{"file", "other"}});
  const fs::path scratch = workspace.stage("scratch", {});
  const Launch launch{
      {"/bin/cat", own / "file", other / "file"}, {}, scratch, scratch, {own}, sandbox, {5, 5}};
  try {
    return run_captured(launch).output == (sandbox.files == FileGuard::none ? "ownother" : "own");
  } catch (const GraderError&) {
    return false;
  }
}

Sandbox strongest_sandbox() {
  for (const FileGuard files : {FileGuard::landlock, FileGuard::bubblewrap, FileGuard::none}) {
    for (const bool filters_system_calls : {true, false}) {
      // Root inside a user namespace may have no other user to become.
      for (const bool leaves_root : {true, false}) {
        const Sandbox sandbox{files, filters_system_calls, leaves_root};
        if ((!leaves_root || ::geteuid() == 0) && works(sandbox)) return sandbox;
      }
    }
  }
  return {};
}

}  // namespace

const Sandbox& probe_sandbox() {
  static const Sandbox sandbox = strongest_sandbox();
  return sandbox;
}

Strings protections_of(const Sandbox& sandbox) {
  Strings names;
  if (sandbox.files == FileGuard::landlock) names.emplace_back("landlock");
  if (sandbox.files == FileGuard::bubblewrap) names.emplace_back("bubblewrap");
  if (sandbox.filters_system_calls) names.emplace_back("seccomp");
  if (sandbox.leaves_root || ::geteuid() != 0) names.emplace_back("unprivileged");
  names.emplace_back("limits");
  names.emplace_back("process-group");
  return names;
}

}  // namespace fourcheck
