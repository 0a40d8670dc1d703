#pragma once

#include "intake/tree.hpp"
#include "os/files.hpp"

namespace fourcheck {

class FolderTree : public Tree {
 public:
  /// `root` must be canonical.
  explicit FolderTree(fs::path root) : root_(std::move(root)) {}

  Node root() const override;
  std::vector<Node> list(const Node& folder, std::size_t limit) const override;
  std::string read(const Node& file, std::size_t limit) const override;
  std::optional<Node> follow(const Node& link, const Node& folder) const override;

  /// What `path` is or leads to, for a path that the user gave.
  static Node trusted_node(const fs::path& path);

 private:
  fs::path root_;
};

}  // namespace fourcheck
