#pragma once

#include <map>
#include <string>

#include "intake/read_tree.hpp"
#include "lms/tree.hpp"
#include "os/files.hpp"
#include "util/text.hpp"

namespace fourcheck {

enum class Neighbours { ignore, offer };

/// Reads a file, a folder or an archive, and the archives inside. Links that lead out are not followed.
/// Throws InputError only if `path` does not exist.
Submission read_submission(const fs::path& path, Neighbours neighbours);

/// The same as its namesake in intake/read_tree.hpp, with this machine's archives.
Submission read_parts(const Tree& tree, const std::vector<Node>& parts);

/// A hash of everything in a submission that can change a grade.
std::string digest_of(const Submission& submission);

}  // namespace fourcheck
