#include "os/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <mutex>
#include <set>

#include "os/descriptor.hpp"
#include "os/terminal.hpp"
#include "util/errors.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

void write_in_place(const fs::path& path, std::string_view bytes, const fs::path& shown_as,
                    Flush flush = Flush::later) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes) || (flush == Flush::to_disk && ::fsync(file.get()) != 0) ||
      !file.close())
    throw_system_error("cannot write " + shown_as.string());
}

/// A command may read one file several times.
bool is_first_note_on(const std::string& file) {
  static std::mutex mutex;
  static std::set<std::string> noted;
  const std::lock_guard lock(mutex);
  return noted.insert(file).second;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto fail = [&](const std::string& cause) {
    return InputError(visible_line(path.string(), 500) + ": " + cause);
  };
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw fail(std::generic_category().message(errno));

  std::string bytes;
  std::array<char, 16 * k_kilobyte> buffer;
  while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw fail(std::generic_category().message(errno));
    bytes.append(buffer.data(), count);
    if (bytes.size() > limit) {
      throw fail(limit >= k_megabyte ? fmt::format("the file is over the limit of {} MB", limit / k_megabyte)
                                     : fmt::format("the file is over the limit of {} bytes", limit));
    }
  }
  return bytes;
}

Decoded decode_file(std::string_view bytes, const std::string& file) {
  Decoded decoded = decode(bytes);
  const std::string shown = visible_line(file, 500);
  if (decoded.charset == Charset::utf16) {
    if (is_first_note_on(file)) tell("fourcheck: {}: read as UTF-16\n", shown);
  } else if (!is_valid_utf8(bytes) && is_first_note_on(file)) {
    const std::vector<std::string_view> lines = split(bytes, contains(bytes, "\n") ? '\n' : '\r');
    tell("fourcheck: {}:{}: a byte here is not UTF-8; the file was read as {}\n", shown,
         std::ranges::find_if_not(lines, is_valid_utf8) - lines.begin() + 1, name_of(decoded.charset));
  }
  return decoded;
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
  return decode_file(read_file(path, limit), path.string()).text;
}

void write_file(const fs::path& path, std::string_view bytes, Flush flush) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_in_place(path, bytes, path);
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);

  static std::atomic<unsigned> serial;
  const fs::path partial = path.parent_path() / fmt::format(".partial-{}-{}", ::getpid(), serial++);
  try {
    write_in_place(partial, bytes, path, flush);
    if (std::rename(partial.c_str(), path.c_str()) != 0) throw_system_error("cannot write " + path.string());
  } catch (const GraderError&) {
    fs::remove(partial, error);
    throw;
  }
}

void write_output(const std::string& destination, std::string_view bytes) {
  if (destination == "-") {
    std::fflush(stdout);
    if (!write_all(STDOUT_FILENO, bytes)) throw_system_error("cannot write to stdout");
    return;
  }
  try {
    write_file(destination, bytes);
  } catch (const GraderError& error) {
    throw InputError(error.what());
  }
}

void remove_tree(const fs::path& path) noexcept {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    remove_tree(entry->path());
  }
  fs::remove(path, error);
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::error_code error;
  fs::path base = parent.empty() ? fs::temp_directory_path(error) : parent;
  if (error) base = "/tmp";
  std::string name = fs::absolute(base / "fourcheck-XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw_system_error("cannot make a folder in " + base.string());
  path_ = fs::canonical(name);
}

}  // namespace fourcheck
