#pragma once

#include <memory>
#include <string_view>

#include "intake/read_tree.hpp"
#include "lms/archive_locale.hpp"
#include "lms/tree.hpp"
#include "util/errors.hpp"

struct archive;

// An archive is read once, and the files that grading can use go into one unnamed temporary file. No path
// from an archive ever reaches the file system, so none can lead outside it.
namespace fourcheck {

/// Limits on what archives unpack to, clutter included. All of one student's archives share one budget.
struct ArchiveBudget {
  std::size_t entry_limit = 100'000;
  std::size_t byte_limit = 512 * k_megabyte;
  std::size_t entries = 0;
  std::size_t bytes = 0;

  static ArchiveBudget for_a_class() { return {2'000'000, 16'384 * k_megabyte}; }
};

/// Both read zip, 7z and tar, plain or compressed. They throw InputError, without the archive's name, if it
/// is damaged or past the budget.
std::unique_ptr<Tree> open_archive(std::string_view bytes, ArchiveBudget& budget);
std::unique_ptr<Tree> open_archive_file(const fs::path& path, ArchiveBudget& budget);

/// Makes a zip in memory. The same files give the same bytes.
class ZipWriter {
 public:
  ZipWriter();
  void add(const std::string& name, std::string_view bytes);
  std::string finish();

 private:
  void check(std::ptrdiff_t status) const;

  Utf8Locale locale_;
  std::string bytes_;
  std::unique_ptr<::archive, int (*)(::archive*)> writer_;
};

}  // namespace fourcheck
