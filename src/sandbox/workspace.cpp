#include "sandbox/workspace.hpp"

#include <fcntl.h>

#include "sandbox/process.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_built_file_limit = 256 * k_megabyte;

void make_open_folder(const fs::path& folder) {
  if (fs::exists(folder)) return;
  make_open_folder(folder.parent_path());
  fs::create_directory(folder);
  fs::permissions(folder, fs::perms{0755});
}

}  // namespace

Workspace::Workspace() : folder_(work_folder()) {
  fs::permissions(path(), fs::perms{0711});
}

fs::path Workspace::stage(const std::string& name, const Files& files) const {
  fs::path folder = path() / name;
  make_open_folder(folder);
  for (const auto& [relative, bytes] : files) {
    const fs::path inside = fs::path(relative).lexically_normal();
    if (inside.empty() || inside.is_absolute() || *inside.begin() == "..")
      throw GraderError("unsafe path " + relative);
    make_open_folder((folder / inside).parent_path());
    const Descriptor file(::open((folder / inside).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0700));
    if (!file || !write_all(file.get(), bytes))
      throw_system_error("cannot write in " + work_folder().parent_path().string());
    fs::permissions(folder / inside, fs::perms{0755});
  }
  return folder;
}

Files collect_files(const fs::path& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    files.emplace(entry.path().lexically_relative(folder).string(),
                  read_file(entry.path(), k_built_file_limit));
  }
  return files;
}

}  // namespace fourcheck
