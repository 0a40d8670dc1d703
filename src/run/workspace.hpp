#pragma once

#include <functional>

#include "intake/submission.hpp"
#include "util/files.hpp"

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

/// The files stored under `key` in the cache, or else those from `make`, which are then stored.
/// A cache that is damaged or cannot be written only costs time.
Files cached_files(const std::string& key, const std::function<Files()>& make);

/// $FOURCHECK_CACHE, or the user's cache folder.
const fs::path& cache_folder();

}  // namespace fourcheck
