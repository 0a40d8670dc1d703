#include "package/archives.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "lms/archive.hpp"

namespace fourcheck {

std::string zip_of(const Files& files) {
  ZipWriter zip;
  for (const auto& [path, bytes] : files) zip.add(path, bytes);
  return zip.finish();
}

std::string tar_of(const Files& files, const std::string& folder) {
  const Utf8Locale locale;
  std::string tar;
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status < ARCHIVE_WARN)
      throw GraderError(fmt::format("cannot make the tar file: error {}", archive_errno(writer.get())));
  };
  const auto append = [](archive* /*writer*/, void* target, const void* bytes, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_gnutar(writer.get()));
  check(archive_write_open(writer.get(), &tar, nullptr, append, nullptr));
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  // Some versions of tar warn of the time 0, and students would see that.
  archive_entry_set_mtime(entry.get(), 1'000'000'000, 0);
  for (const auto& [path, bytes] : files) {
    archive_entry_set_pathname(entry.get(), (fs::path(folder) / path).c_str());
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), bytes.data(), bytes.size()));
  }
  check(archive_write_close(writer.get()));
  return tar;
}

std::string size_in_words(std::size_t bytes) {
  return fmt::format("{} MB", bytes / k_megabyte + 1);
}

}  // namespace fourcheck
