#pragma once

#include <functional>
#include <memory>

#include "intake/submission.hpp"
#include "intake/tree.hpp"
#include "util/errors.hpp"

// Which of the files that were handed in are read, and within what limits.
namespace fourcheck {

inline constexpr std::size_t k_submission_file_limit = k_megabyte;
inline constexpr std::size_t k_submission_size_limit = 32 * k_megabyte;
inline constexpr std::size_t k_submission_entry_limit = 20'000;
inline constexpr int k_submission_depth_limit = 20;

/// The most that one student's archive may weigh.
inline constexpr std::size_t k_archive_size_limit = 64 * k_megabyte;
/// A zip in a zip in a student's zip is read.
inline constexpr int k_archive_depth_limit = 3;

/// The bytes are in no format that is read.
struct NotAnArchive : InputError {
  using InputError::InputError;
};

/// Whether a file's name says that it is an archive, even of a kind that cannot be opened.
bool is_archive_name(std::string_view name);
/// "lab" for "lab.py", "lab.py.txt", "lab.zip" and "lab.tar.gz".
std::string_view stem_of(std::string_view name);

/// Throws InputError, without the archive's name.
using OpenArchive = std::function<std::unique_ptr<Tree>(std::string_view bytes)>;

/// Reads one student's entries in a class download. A folder or archive that is alone stands for its
/// content; other parts go by their `name`. What is wrong with them becomes the `refusal`.
Submission read_parts(const Tree& tree, const std::vector<Node>& parts, const OpenArchive& open_archive);
/// Gives a submission that was read from one `part` that part's name.
void name_after(const Node& part, Submission& submission);

}  // namespace fourcheck
