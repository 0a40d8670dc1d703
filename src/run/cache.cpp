// The cache of compiled programs: one file per entry, holding a checksum and then each file's name,
// size and bytes.
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>

#include "os/digest.hpp"
#include "os/terminal.hpp"
#include "run/cache.hpp"
#include "sandbox/process.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_cache_size_limit = 512 * k_megabyte;
constexpr std::size_t k_checksum_length = 64;
constexpr std::string_view k_entry_suffix = ".build";

std::string pack(const Files& files) {
  std::string body;
  for (const auto& [path, bytes] : files)
    body.append(fmt::format("{}{}{}{}", path, '\0', bytes.size(), '\0')).append(bytes);
  return sha256(body) + body;
}

std::optional<Files> unpack(std::string_view entry) {
  if (entry.size() < k_checksum_length || !entry.starts_with(sha256(entry.substr(k_checksum_length))))
    return std::nullopt;
  entry.remove_prefix(k_checksum_length);
  const auto take = [&](std::size_t length, std::size_t then_skip) {
    const std::string_view taken = entry.substr(0, length);
    entry.remove_prefix(std::min(entry.size(), taken.size() + then_skip));
    return taken;
  };
  Files files;
  while (!entry.empty()) {
    const std::string path(take(entry.find('\0'), 1));
    const auto size = to_integer(take(entry.find('\0'), 1));
    files[path] = take(size.value_or(0), 0);
  }
  return files;
}

/// Drops the entries that were used longest ago.
void prune() {
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache_folder(), error)) {
    if (entry.path().extension() == k_entry_suffix) newest_first.emplace(entry.last_write_time(error), entry);
  }
  std::uintmax_t size = 0;
  for (const auto& [time, entry] : newest_first) {
    const std::uintmax_t own = entry.file_size(error);
    if (!error && (size += own) > k_cache_size_limit) fs::remove(entry.path(), error);
  }
}

fs::path choose_cache_folder() {
  const fs::path caches = environment_variable("XDG_CACHE_HOME");
  const fs::path home = environment_variable("HOME");
  fs::path folder = environment_variable("FOURCHECK_CACHE");
  if (folder.empty() && !caches.empty()) folder = caches / "fourcheck";
  if (folder.empty() && !home.empty()) folder = home / ".cache" / "fourcheck";
  std::error_code error;
  // Students' programs end up here, so it is private.
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  return ::access(folder.c_str(), W_OK) == 0 ? folder : work_folder() / "cache";
}

}  // namespace

const fs::path& cache_folder() {
  static const fs::path folder = choose_cache_folder();
  return folder;
}

Files cached_files(const std::string& key, const std::function<Files()>& make) {
  const fs::path entry = cache_folder() / (key + std::string(k_entry_suffix));
  std::error_code error;
  try {
    if (std::optional<Files> files = unpack(read_file(entry, k_cache_size_limit))) {
      fs::last_write_time(entry, fs::file_time_type::clock::now(), error);
      return std::move(*files);
    }
  } catch (const InputError&) {
    // Not there yet.
  }
  Files files = make();
  try {
    write_file(entry, pack(files));
    constexpr unsigned writes_between_prunes = 32;
    static std::atomic<unsigned> writes;
    if (writes++ % writes_between_prunes == 0) prune();
  } catch (const std::runtime_error&) {
    // The next run compiles again.
  }
  return files;
}

}  // namespace fourcheck
