#include "intake/submission.hpp"

#include <fmt/core.h>

#include "lab/languages.hpp"
#include "util/digest.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool has_extension(std::string_view path, const Strings& extensions) {
  return has(extensions, lower(fs::path(path).extension().string()));
}

bool is_inside(const fs::path& path, const fs::path& root) {
  std::error_code error;
  const fs::path relative = fs::canonical(path, error).lexically_relative(root);
  return !error && !relative.empty() && *relative.begin() != "..";
}

class FolderReader {
 public:
  FolderReader(fs::path root, Submission& submission) : root_(std::move(root)), submission_(submission) {}

  void read_tree(const fs::path& folder, int depth) {
    if (depth > k_submission_depth_limit) {
      throw InputError(fmt::format("folders are nested over the limit of {} deep", k_submission_depth_limit));
    }
    for (const fs::directory_entry& entry : list(folder)) {
      std::error_code error;
      if (entry.is_symlink(error) && (entry.is_directory(error) || !is_inside(entry.path(), root_))) {
        pass_over(entry.path(), "a link, which is not followed");
      } else if (entry.is_directory(error)) {
        if (!fs::exists(entry.path() / "pyvenv.cfg", error)) read_tree(entry.path(), depth + 1);
      } else if (is_useful_file(entry.path().string())) {
        read(entry.path());
      } else {
        pass_over(entry.path(), "not a source file");
      }
    }
  }

  void read_neighbours() {
    for (const fs::directory_entry& entry : list(root_)) {
      const std::string path = entry.path().string();
      if (language_of_file(path) != nullptr || is_header_file(path)) read(entry.path());
    }
  }

  void read(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) return pass_over(path, "not a regular file");
    if (fs::file_size(path, error) > k_submission_file_limit) {
      return pass_over(path, fmt::format("over the limit of {} MB", k_submission_file_limit / k_megabyte));
    }
    const std::string& bytes = submission_.files[relative(path)] = read_file(path, k_submission_file_limit);
    if ((bytes_ += bytes.size()) > k_submission_size_limit) {
      throw InputError(
          fmt::format("its files are over the limit of {} MB", k_submission_size_limit / k_megabyte));
    }
  }

 private:
  std::vector<fs::directory_entry> list(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      if (++entries_ > k_submission_entry_limit) {
        throw InputError("it holds more than the limit of " + count_of(k_submission_entry_limit, "file"));
      }
      if (!is_clutter(entry->path().filename().string())) entries.push_back(*entry);
    }
    if (error) throw InputError(visible_line(folder.string()) + ": " + error.message());
    std::sort(entries.begin(), entries.end());
    return entries;
  }

  std::string relative(const fs::path& path) const { return path.lexically_relative(root_).string(); }

  void pass_over(const fs::path& path, const std::string& reason) {
    submission_.passed_over.push_back(visible_line(relative(path)) + " (" + reason + ")");
  }

  fs::path root_;
  Submission& submission_;
  std::size_t entries_ = 0;
  std::size_t bytes_ = 0;
};

void read_named_file(const fs::path& path, Neighbours neighbours, Submission& submission) {
  FolderReader reader(path.parent_path(), submission);
  submission.named_file = path.filename().string();
  reader.read(path);
  if (neighbours == Neighbours::ignore) return;
  const Strings passed_over = submission.passed_over;
  try {
    reader.read_neighbours();
  } catch (const InputError&) {
    // A crowded or unreadable folder is no reason to refuse the file that was asked for.
  }
  submission.passed_over = passed_over;
}

}  // namespace

std::string Submission::digest() const {
  Digest digest;
  for (const auto& [path, bytes] : files) digest.add(path, bytes);
  return digest.add("", named_file).add("", refusal).add("", join(passed_over, "\n")).hex();
}

bool is_clutter(std::string_view name) {
  return name.starts_with('.') ||
         has(Strings{"__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles", "Thumbs.db"},
             name);
}

bool is_header_file(std::string_view path) {
  return has_extension(path, {".h", ".hpp", ".hh", ".hxx"});
}

bool is_useful_file(std::string_view path) {
  return language_of_file(path) != nullptr || is_header_file(path) ||
         has_extension(path, {".txt", ".csv", ".dat", ".json", ".ini", ".cfg"});
}

Submission read_submission(const fs::path& path, Neighbours neighbours) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error) throw InputError(visible_line(path.string(), 500) + ": " + error.message());

  Submission submission;
  const bool is_folder = fs::is_directory(real, error);
  const fs::path named = is_folder ? real : fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  submission.id = submission.name = (is_folder ? named.filename() : named.stem()).string();
  try {
    if (is_folder) {
      FolderReader(real, submission).read_tree(real, 0);
    } else {
      read_named_file(named, neighbours, submission);
    }
  } catch (const InputError& refusal) {
    submission.files.clear();
    submission.refusal = refusal.what();
  }
  return submission;
}

}  // namespace fourcheck
