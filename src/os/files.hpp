#pragma once

#include <string>
#include <string_view>

#include "util/charset.hpp"
#include "util/paths.hpp"
#include "util/sizes.hpp"

namespace fourcheck {

/// Throws InputError, naming the file, if it cannot be read or holds more than `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit);

/// `decode`, with a note on stderr if the file is anything but clean UTF-8, since a charset is a guess.
Decoded decode_file(std::string_view bytes, const std::string& file);
/// `read_file` and `decode_file`.
std::string read_text_file(const fs::path& path, std::size_t limit);

/// `to_disk` is for what people typed, and so cannot be made again after a power cut.
enum class Flush { later, to_disk };

/// Replaces the file in one step, so a reader sees the old content or the new and never a part.
/// Makes missing folders. Devices and pipes are written in place. Throws GraderError.
void write_file(const fs::path& path, std::string_view bytes, Flush flush = Flush::later);

/// Writes to stdout if `destination` is "-", else to that file. A path that cannot be written is the
/// user's to fix, so this throws InputError.
void write_output(const std::string& destination, std::string_view bytes);

/// Removes a tree, read-only folders too. Never throws.
void remove_tree(const fs::path& path) noexcept;

/// A new private folder that is removed with this object.
class TemporaryFolder {
 public:
  /// Under the system's temporary folder, unless `parent` is given.
  explicit TemporaryFolder(const fs::path& parent = {});
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove_tree(path_); }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace fourcheck
