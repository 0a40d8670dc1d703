#pragma once

#include <map>
#include <string>

#include "intake/submission.hpp"
#include "lms/tree.hpp"
#include "os/files.hpp"
#include "util/text.hpp"

namespace fourcheck {

inline constexpr std::size_t k_submission_file_limit = k_megabyte;
inline constexpr std::size_t k_submission_size_limit = 32 * k_megabyte;
inline constexpr std::size_t k_submission_entry_limit = 20'000;
inline constexpr int k_submission_depth_limit = 20;

enum class Neighbours { ignore, offer };

/// Reads a file, a folder or an archive, and the archives inside. Links that lead out are not followed.
/// Throws InputError only if `path` does not exist.
Submission read_submission(const fs::path& path, Neighbours neighbours);

/// Reads one student's entries in a class download. A folder or archive that is alone stands for its
/// content; other parts go by their `name`. What is wrong with them becomes the `refusal`.
Submission read_parts(const Tree& tree, const std::vector<Node>& parts);

/// A hash of everything in a submission that can change a grade.
std::string digest_of(const Submission& submission);

}  // namespace fourcheck
