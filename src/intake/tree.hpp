#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fourcheck {

/// A name in a folder or an archive.
struct Node {
  enum class Kind {
    file,
    folder,
    link,
    special,   ///< A device or a pipe.
    escaping,  ///< An archive's entry whose path leads out of its folder.
  };

  std::string name;  ///< Valid UTF-8, composed.
  Kind kind = Kind::file;
  std::string key{};  ///< How its tree finds it.
  std::size_t size = 0;
  long long modified = 0;  ///< Seconds from 1970, for a file in an archive; else 0.

  bool is_file() const { return kind == Kind::file; }
  bool is_folder() const { return kind == Kind::folder; }
};

/// Files and folders, on disk or in an archive. Safe to read from several threads.
class Tree {
 public:
  virtual ~Tree() = default;

  virtual Node root() const = 0;
  /// In name order. Stops early, with more than `limit` nodes, in a folder that has more. Throws InputError.
  virtual std::vector<Node> list(const Node& folder, std::size_t limit) const = 0;
  /// Throws InputError.
  virtual std::string read(const Node& file, std::size_t limit) const = 0;
  /// The file that a link leads to, if that lies under `folder`.
  virtual std::optional<Node> follow(const Node& link, const Node& folder) const = 0;
};

}  // namespace fourcheck
