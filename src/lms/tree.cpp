#include "lms/tree.hpp"

#include <algorithm>
#include <tuple>

#include "lms/names.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

Node node_at(const fs::path& path, const fs::file_status& status) {
  Node node{clean_name(path.filename().string()), Node::Kind::special, path.string()};
  std::error_code error;
  if (fs::is_symlink(status)) node.kind = Node::Kind::link;
  if (fs::is_directory(status)) node.kind = Node::Kind::folder;
  if (fs::is_regular_file(status)) {
    node.kind = Node::Kind::file;
    node.size = fs::file_size(path, error);
  }
  return node;
}

}  // namespace

Node FolderTree::trusted_node(const fs::path& path) {
  std::error_code error;
  return node_at(path, fs::status(path, error));
}

Node FolderTree::root() const {
  return trusted_node(root_);
}

std::vector<Node> FolderTree::list(const Node& folder, std::size_t limit) const {
  std::vector<Node> nodes;
  std::error_code error;
  for (fs::directory_iterator entry(folder.key, error), end; !error && entry != end && nodes.size() <= limit;
       entry.increment(error)) {
    std::error_code vanished;
    nodes.push_back(node_at(entry->path(), entry->symlink_status(vanished)));
  }
  if (error) throw InputError(visible_line(folder.name) + ": " + error.message());
  std::ranges::sort(nodes, {}, [](const Node& node) { return std::tie(node.name, node.key); });
  return nodes;
}

std::string FolderTree::read(const Node& file, std::size_t limit) const {
  return read_file(file.key, limit);
}

std::optional<Node> FolderTree::follow(const Node& link, const Node& folder) const {
  std::error_code error;
  const fs::path relative = fs::canonical(link.key, error).lexically_relative(folder.key);
  if (error || relative.empty() || *relative.begin() == "..") return std::nullopt;
  Node target = trusted_node(link.key);
  return target.is_file() ? std::optional(std::move(target)) : std::nullopt;
}

}  // namespace fourcheck
