#pragma once

#include <map>
#include <string>

#include "intake/tree.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// File contents by relative path.
using Files = std::map<std::string, std::string>;

inline constexpr std::size_t k_submission_file_limit = k_megabyte;
inline constexpr std::size_t k_submission_size_limit = 32 * k_megabyte;
inline constexpr std::size_t k_submission_entry_limit = 20'000;
inline constexpr int k_submission_depth_limit = 20;

/// What one student handed in, as far as grading can use it.
struct Submission {
  std::string id;
  std::string name;
  Files files;
  /// Set when one file was named: the other `files` are only its neighbours, used if it refers to them.
  std::string named_file;
  /// Files that were seen and not read, each with the reason.
  Strings passed_over;
  /// Those of `passed_over` that could hold the program, such as a damaged archive.
  Strings doubts;
  /// Why the submission as a whole could not be read, if so. It then goes to review.
  std::string refusal;

  /// A hash of everything here that can change a grade.
  std::string digest() const;
};

/// Whether a file or folder name belongs to an IDE, a version control system or an operating system.
bool is_clutter(std::string_view name);
/// Whether grading has a use for this file: a source, a header, or a data file that a program may open.
bool is_useful_file(std::string_view path);
bool is_header_file(std::string_view path);

enum class Neighbours { ignore, offer };

/// Reads a file, a folder or an archive, and the archives inside. Links that lead out are not followed.
/// Throws InputError only if `path` does not exist.
Submission read_submission(const fs::path& path, Neighbours neighbours);

/// Reads one student's entries in a class download. A folder or archive that is alone stands for its
/// content; other parts go by their `name`. What is wrong with them becomes the `refusal`.
Submission read_parts(const Tree& tree, const std::vector<Node>& parts);

}  // namespace fourcheck
