#include "intake/read_tree.hpp"

#include <fmt/format.h>

#include "intake/file_kind.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string_view archive_extension(std::string_view name) {
  const std::string lowered = lower(name);
  for (const std::string_view extension :
       {".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar"}) {
    if (lowered.ends_with(extension)) return extension;
  }
  return {};
}

class SubmissionReader {
 public:
  /// Where in a submission a node lies.
  struct Place {
    const Tree& tree;
    Node top{};  ///< Links may not lead out of this.
    std::string prefix{};
    int folders = 0;
    int archives = 0;
  };

  SubmissionReader(Submission& submission, const OpenArchive& open_archive)
      : submission_(submission), open_archive_(open_archive) {}

  /// `content_prefix` is what the paths inside a folder or an archive start with.
  void read(const Place& place, const Node& node, const std::string& content_prefix) {
    const std::string path = place.prefix + node.name;
    const bool could_be_program = could_be_source(path) || is_archive_name(path);
    if (node.kind == Node::Kind::escaping) {
      throw InputError("the path " + quote(path) + " leads outside it");
    } else if (node.kind == Node::Kind::link) {
      const std::optional<Node> target = place.tree.follow(node, place.top);
      if (target) return read(place, *target, content_prefix);
      pass_over(path, "a link, which is not followed", could_be_program || !contains(node.name, "."));
    } else if (node.is_folder()) {
      read_folder({place.tree, place.top, content_prefix, place.folders + 1, place.archives}, node);
    } else if (!node.is_file()) {
      pass_over(path, "not a regular file", false);
    } else if (is_archive_name(path)) {
      read_archive(place, node, content_prefix);
    } else if (is_useful_file(path)) {
      read_file(place, node);
    } else if (contains(node.name, ".") || !read_if_source(place, node)) {
      pass_over(path, "not a source file", false);
    }
  }

 private:
  void read_file(const Place& place, const Node& file) {
    const std::string path = place.prefix + file.name;
    if (file.size > k_submission_file_limit) {
      return pass_over(path, fmt::format("over the limit of {} MB", k_submission_file_limit / k_megabyte),
                       could_be_source(path));
    }
    std::string bytes;
    try {
      bytes = place.tree.read(file, k_submission_file_limit);
    } catch (const InputError& error) {
      return pass_over(path, error.what(), true);
    }
    keep(path, std::move(bytes));
  }

  void keep(const std::string& path, std::string bytes) {
    bytes_ += (submission_.files[path] = std::move(bytes)).size();
    if (bytes_ > k_submission_size_limit) {
      throw InputError(
          fmt::format("its files are over the limit of {} MB", k_submission_size_limit / k_megabyte));
    }
  }

  /// For a file whose name does not say that it is source code.
  bool read_if_source(const Place& place, const Node& file) {
    if (file.size > k_submission_file_limit) return false;
    std::string bytes;
    try {
      bytes = place.tree.read(file, k_submission_file_limit);
    } catch (const InputError&) {
      return false;
    }
    if (language_by_content(bytes) == nullptr) return false;
    keep(place.prefix + file.name, std::move(bytes));
    return true;
  }

  void read_folder(const Place& place, const Node& folder) {
    if (place.folders > k_submission_depth_limit + 1) {
      throw InputError(fmt::format("folders are nested over the limit of {} deep", k_submission_depth_limit));
    }
    const std::vector<Node> nodes = place.tree.list(folder, k_submission_entry_limit);
    if ((entries_ += nodes.size()) > k_submission_entry_limit) {
      throw InputError("it holds more than the limit of " + count_of(k_submission_entry_limit, "file"));
    }
    const auto marks_environment = [](const Node& node) { return node.name == "pyvenv.cfg"; };
    if (!place.prefix.empty() && std::ranges::any_of(nodes, marks_environment)) return;
    for (const Node& node : nodes) {
      if (node.kind == Node::Kind::escaping || !is_clutter(node.name))
        read(place, node, place.prefix + node.name + "/");
    }
  }

  /// An archive counts whole or not at all, and one that is refused does not take its neighbours along.
  void read_archive(const Place& place, const Node& file, const std::string& content_prefix) {
    try {
      if (place.archives >= k_archive_depth_limit)
        throw InputError(fmt::format("archives are nested over the limit of {} deep", k_archive_depth_limit));
      if (file.size > k_archive_size_limit)
        throw InputError(fmt::format("over the limit of {} MB", k_archive_size_limit / k_megabyte));
      const auto tree = open_archive_(place.tree.read(file, k_archive_size_limit));
      read_folder({*tree, tree->root(), content_prefix, place.folders + 1, place.archives + 1}, tree->root());
    } catch (const InputError& error) {
      std::erase_if(submission_.files,
                    [&](const auto& read) { return read.first.starts_with(content_prefix); });
      // Renaming a file is some people's way to zip it.
      const bool was_renamed =
          dynamic_cast<const NotAnArchive*>(&error) != nullptr && read_if_source(place, file);
      if (!was_renamed) pass_over(place.prefix + file.name, error.what(), true);
    }
  }

  void pass_over(const std::string& path, const std::string& reason, bool is_doubt) {
    submission_.passed_over.push_back(visible_line(path) + " (" + reason + ")");
    if (is_doubt) submission_.doubts.push_back(submission_.passed_over.back());
  }

  Submission& submission_;
  const OpenArchive& open_archive_;
  std::size_t entries_ = 0;
  std::size_t bytes_ = 0;
};

/// If the program may be in something that could not be read, a person must look: that is no zero.
void refuse_if_in_doubt(Submission& submission) {
  const auto is_source = [](const auto& file) { return could_be_source(file.first); };
  if (submission.doubts.empty() || std::ranges::any_of(submission.files, is_source)) return;
  submission.refusal = submission.doubts[0];
  if (submission.doubts.size() > 1)
    submission.refusal += fmt::format(" and {} more", submission.doubts.size() - 1);
}

}  // namespace

bool is_archive_name(std::string_view name) {
  return !archive_extension(name).empty();
}

std::string_view stem_of(std::string_view name) {
  const std::string inner = inner_source_name(name);
  const std::size_t end = is_archive_name(name) ? name.size() - archive_extension(name).size()
                          : inner.empty()       ? name.rfind('.')
                                                : inner.rfind('.');
  return end == 0 ? name : name.substr(0, end);
}

Submission read_parts(const Tree& tree, const std::vector<Node>& parts, const OpenArchive& open_archive) {
  Submission submission;
  try {
    SubmissionReader reader(submission, open_archive);
    for (const Node& part : parts) reader.read({tree, part}, part, parts.size() == 1 ? "" : part.name + "/");
    refuse_if_in_doubt(submission);
  } catch (const InputError& refusal) {
    submission.files.clear();
    submission.refusal = refusal.what();
  }
  return submission;
}

void name_after(const Node& part, Submission& submission) {
  submission.id = submission.name = part.is_folder() ? part.name : std::string(stem_of(part.name));
  if (!part.is_folder() && !is_archive_name(part.name)) submission.named_file = part.name;
}

}  // namespace fourcheck
