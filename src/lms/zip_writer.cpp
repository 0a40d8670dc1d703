#include <archive.h>
#include <archive_entry.h>

#include "lms/archive.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// 2 January 1980: a fixed date that is after the zip format's first in every time zone.
constexpr time_t k_entry_time = 315'662'400;

la_ssize_t append(archive* /*writer*/, void* target, const void* bytes, std::size_t count) {
  static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

}  // namespace

ZipWriter::ZipWriter() : writer_(archive_write_new(), archive_write_free) {
  check(archive_write_set_format_zip(writer_.get()));
  check(archive_write_set_bytes_in_last_block(writer_.get(), 1));
  check(archive_write_open(writer_.get(), &bytes_, nullptr, append, nullptr));
}

void ZipWriter::check(std::ptrdiff_t status) const {
  if (status >= ARCHIVE_WARN) return;
  const char* cause = archive_error_string(writer_.get());
  throw GraderError(std::string("cannot make the zip: ") + (cause != nullptr ? cause : "unknown error"));
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(bytes.size()));
  archive_entry_set_mtime(entry.get(), k_entry_time, 0);
  check(archive_write_header(writer_.get(), entry.get()));
  check(archive_write_data(writer_.get(), bytes.data(), bytes.size()));
}

std::string ZipWriter::finish() {
  check(archive_write_close(writer_.get()));
  return std::move(bytes_);
}

}  // namespace fourcheck
