#include "lms/submission.hpp"

#include "lab/languages.hpp"
#include "lms/archive.hpp"
#include "os/digest.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

bool is_source_file(std::string_view path) {
  return language_of_file(path) != nullptr;
}

void add_neighbours(const FolderTree& folder, Submission& submission) {
  std::size_t bytes = 0;
  try {
    for (const Node& listed : folder.list(folder.root(), k_submission_entry_limit)) {
      if (is_clutter(listed.name) || !(is_source_file(listed.name) || is_header_file(listed.name))) continue;
      const Node node = FolderTree::trusted_node(listed.key);
      if (!node.is_file()) continue;
      Files read = read_parts(folder, {node}).files;
      bytes += read.empty() ? 0 : node.size;
      submission.files.merge(read);
      if (bytes > k_submission_size_limit) return;
    }
  } catch (const InputError&) {
    // An unreadable folder is no reason to refuse the file that was asked for.
  }
}

}  // namespace

Submission read_parts(const Tree& tree, const std::vector<Node>& parts) {
  ArchiveBudget budget;
  return read_parts(tree, parts, [&](std::string_view bytes) { return open_archive(bytes, budget); });
}

Submission read_submission(const fs::path& path, Neighbours neighbours) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error) throw InputError(visible_line(path.string(), 500) + ": " + error.message());

  const bool is_folder = fs::is_directory(real, error);
  const fs::path named = is_folder ? real : fs::canonical(fs::absolute(path).parent_path()) / path.filename();
  const FolderTree folder(named.parent_path());
  const Node node = FolderTree::trusted_node(named);
  Submission submission = read_parts(folder, {node});
  name_after(node, submission);
  if (!submission.named_file.empty() && neighbours == Neighbours::offer) add_neighbours(folder, submission);
  return submission;
}

std::string digest_of(const Submission& submission) {
  return Digest()
      .add(submission.files)
      .add("", submission.named_file)
      .add("", submission.refusal)
      .add("", join(submission.passed_over, "\n"))
      .hex();
}

}  // namespace fourcheck
