#pragma once

#include "model/source.hpp"
#include "os/files.hpp"

namespace fourcheck {

/// A temporary folder that sandboxed programs can pass through.
class Workspace {
 public:
  Workspace();

  const fs::path& path() const { return folder_.path(); }
  /// Writes `files` into a new subfolder that a sandboxed program can read, and returns its path.
  fs::path stage(const std::string& name, const Files& files) const;

 private:
  TemporaryFolder folder_;
};

/// The regular files under a folder, such as a compiler's output.
Files collect_files(const fs::path& folder);

}  // namespace fourcheck
