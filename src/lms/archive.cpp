#include "lms/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <map>

#include "intake/file_kind.hpp"
#include "lms/archive_locale.hpp"
#include "lms/deflate64.hpp"
#include "lms/gradescope.hpp"
#include "lms/names.hpp"
#include "lms/submission.hpp"
#include "os/descriptor.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

constexpr std::size_t k_block_size = 64 * k_kilobyte;
constexpr std::size_t k_longest_path = 4 * k_kilobyte;

Reader new_reader() {
  Reader reader(archive_read_new(), archive_read_free);
  // The index at a zip's end is the truth, and shows when a download was cut short.
  archive_read_support_format_zip_seekable(reader.get());
  archive_read_support_format_7zip(reader.get());
  archive_read_support_format_tar(reader.get());
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_filter_bzip2(reader.get());
  archive_read_support_filter_xz(reader.get());
  return reader;
}

std::string error_of(archive* reader) {
  const char* text = archive_error_string(reader);
  return text != nullptr ? visible_line(trim(text)) : "it ends too soon";
}

/// Why reading failed, for an archive whose format is known.
std::string why_unreadable(archive* reader, bool has_deflate64) {
  const std::string error = error_of(reader);
  const std::string lowered = lower(error);
  if (contains(lowered, "encrypted")) return "it needs a password";
  const char* advice = "zip the files again with the usual method, Deflate";
  if (has_deflate64 || contains(lowered, "deflation-64"))
    return fmt::format("it may be sound, but Deflate64 cannot always be read; {}", advice);
  if (contains(lowered, "unsupported") || contains(lowered, "unknown codec"))
    return fmt::format("it may be sound, but its compression cannot be read ({}); {}", error, advice);
  return "it is damaged: " + error;
}

/// `start` is the file's first bytes.
[[noreturn]] void throw_unopened(archive* reader, std::string_view start) {
  const std::optional<FileKind> kind = kind_other_than_source(start);
  if (start.starts_with("Rar!"))
    throw NotAnArchive("it is a RAR archive, which is not read; zip the files instead");
  if (kind && !kind->may_be_archive)
    throw NotAnArchive(fmt::format("it is really {}, and not an archive", kind->name));
  throw NotAnArchive("it is damaged, or is not a zip, 7z or tar archive (" + error_of(reader) + ")");
}

/// How much of a file grading could use.
std::size_t size_worth_keeping(std::string_view name) {
  if (name == k_gradescope_metadata) return k_gradescope_metadata_limit;
  if (is_archive_name(name)) return k_archive_size_limit;
  return is_useful_file(name) || !contains(name, ".") ? k_submission_file_limit : 0;
}

Descriptor unnamed_file() {
  const TemporaryFolder folder;
  Descriptor file(::open((folder.path() / "spool").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file) throw_system_error("cannot write in " + folder.path().parent_path().string());
  return file;
}

class ArchiveTree : public Tree {
 public:
  ArchiveTree(archive* reader, ArchiveBudget& budget, bool has_deflate64)
      : spool_(unnamed_file()), items_(1), has_deflate64_(has_deflate64) {
    items_[0].kind = Node::Kind::folder;
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        throw InputError(why_unreadable(reader, has_deflate64_));
      const std::size_t size = std::max<la_int64_t>(0, archive_entry_size(entry));
      spend(budget, 1, size);
      const std::size_t known = items_.size();
      if (Item* file = place(entry)) spend(budget, 0, std::max(size, keep(reader, *file)) - size);
      // The folders that a path implies take memory too.
      if (items_.size() > known) spend(budget, items_.size() - known - 1, 0);
    }
  }

  Node root() const override { return node("", 0); }

  std::vector<Node> list(const Node& folder, std::size_t limit) const override {
    std::vector<Node> nodes;
    const std::size_t parent = std::stoul(folder.key);
    for (auto child = children_.lower_bound({parent, ""});
         child != children_.end() && child->first.first == parent && nodes.size() <= limit; ++child) {
      nodes.push_back(node(child->first.second, child->second));
    }
    return nodes;
  }

  std::string read(const Node& file, std::size_t limit) const override {
    const Item& item = items_.at(std::stoul(file.key));
    if (!item.problem.empty()) throw InputError(item.problem);
    if (item.offset < 0 || item.size > limit)
      throw InputError(fmt::format("it is over the limit of {} MB", limit / k_megabyte));
    std::string bytes(item.size, '\0');
    if (::pread(spool_.get(), bytes.data(), bytes.size(), item.offset) != static_cast<ssize_t>(bytes.size()))
      throw_system_error("cannot read an unpacked file back");
    return bytes;
  }

  std::optional<Node> follow(const Node& /*link*/, const Node& /*folder*/) const override {
    return std::nullopt;
  }

 private:
  struct Item {
    Node::Kind kind = Node::Kind::file;
    std::size_t size = 0;
    std::size_t worth_keeping = 0;
    off_t offset = -1;  ///< In the spool, if it was kept.
    std::string problem{};
    long long modified = 0;
  };

  static void spend(ArchiveBudget& budget, std::size_t entries, std::size_t bytes) {
    if ((budget.entries += entries) > budget.entry_limit)
      throw InputError("it holds more than the limit of " + count_of(budget.entry_limit, "file"));
    if (bytes > budget.byte_limit || (budget.bytes += bytes) > budget.byte_limit)
      throw InputError(
          fmt::format("it unpacks to more than the limit of {} MB", budget.byte_limit / k_megabyte));
  }

  Node node(const std::string& name, std::size_t index) const {
    return {name, items_[index].kind, std::to_string(index), items_[index].size, items_[index].modified};
  }

  /// A later entry replaces an earlier one of the same name, as it would on disk; a folder stays.
  std::size_t child(std::size_t parent, const std::string& name, Node::Kind kind) {
    const auto [found, is_new] = children_.try_emplace({parent, name}, items_.size());
    if (is_new) items_.emplace_back();
    if (items_[found->second].kind != Node::Kind::folder) items_[found->second] = {kind};
    return found->second;
  }

  static Node::Kind kind_of(archive_entry* entry) {
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) return Node::Kind::link;
    return type == AE_IFDIR ? Node::Kind::folder : type == AE_IFREG ? Node::Kind::file : Node::Kind::special;
  }

  /// Enters the entry's path in the tree. Returns its item if it is a file to keep.
  Item* place(archive_entry* entry) {
    const char* written = archive_entry_pathname(entry);
    if (written == nullptr) {
      child(0, fmt::format("entry {} (its name is not valid text)", items_.size()), Node::Kind::escaping);
      return nullptr;
    }
    const std::string path = clean_name(std::string_view(written).substr(0, k_longest_path));
    Strings parts = split_words(path, "/\\");
    std::erase(parts, ".");
    // "Compress" on some systems writes a lone "/" first.
    if (parts.empty()) return nullptr;
    if (path[0] == '/' || path[0] == '\\' || (path.size() > 2 && path[1] == ':' && parts[0].size() == 2)) {
      child(0, path, Node::Kind::escaping);
      return nullptr;
    }
    std::size_t at = 0;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
      if (*part == "..") {
        child(at, join({part, parts.end()}, "/"), Node::Kind::escaping);
        return nullptr;
      }
      at = child(at, *part, part + 1 == parts.end() ? kind_of(entry) : Node::Kind::folder);
      // What lies inside clutter, or deeper than any reader goes, is never looked at.
      const bool too_deep = part - parts.begin() > 2 * k_submission_depth_limit;
      if ((is_clutter(*part) && !has(parts, "..")) || too_deep) return nullptr;
    }
    Item& item = items_[at];
    if (item.kind != Node::Kind::file) return nullptr;
    item.size = std::max<la_int64_t>(0, archive_entry_size(entry));
    item.modified = archive_entry_mtime(entry);
    item.worth_keeping = size_worth_keeping(parts.back());
    if (archive_entry_is_encrypted(entry) != 0) item.problem = "it needs a password";
    return item.worth_keeping > 0 && item.size <= item.worth_keeping && item.problem.empty() ? &item
                                                                                             : nullptr;
  }

  /// Returns the bytes unpacked, since a header may understate them.
  std::size_t keep(archive* reader, Item& file) {
    const off_t start = spool_size_;
    std::array<char, k_block_size> block;
    file.size = 0;
    while (const la_ssize_t count = archive_read_data(reader, block.data(), block.size())) {
      if (count < 0) file.problem = why_unreadable(reader, has_deflate64_);
      if (count < 0 || (file.size += count) > file.worth_keeping) return file.size;
      if (!write_all(spool_.get(), {block.data(), static_cast<std::size_t>(count)}))
        throw_system_error("cannot unpack into the temporary folder (TMPDIR)");
      spool_size_ += count;
    }
    file.offset = start;
    return file.size;
  }

  Descriptor spool_;
  off_t spool_size_ = 0;
  std::vector<Item> items_;
  bool has_deflate64_;
  /// By parent and name.
  std::map<std::pair<std::size_t, std::string>, std::size_t> children_;
};

}  // namespace

std::unique_ptr<Tree> open_archive(std::string_view bytes, ArchiveBudget& budget) {
  const std::optional<std::string> relabelled = deflate64_as_deflate(bytes);
  if (relabelled) bytes = *relabelled;
  const Reader reader = new_reader();
  if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
    throw_unopened(reader.get(), bytes);
  return std::make_unique<ArchiveTree>(reader.get(), budget, relabelled.has_value());
}

std::unique_ptr<Tree> open_archive_file(const fs::path& path, ArchiveBudget& budget) {
  if (std::error_code error; fs::file_size(path, error) <= k_archive_size_limit)
    return open_archive(read_file(path, k_archive_size_limit), budget);
  const Reader reader = new_reader();
  if (archive_read_open_filename(reader.get(), path.c_str(), k_block_size) != ARCHIVE_OK)
    throw_unopened(reader.get(), "");
  return std::make_unique<ArchiveTree>(reader.get(), budget, false);
}

}  // namespace fourcheck
