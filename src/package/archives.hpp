#pragma once

#include "lms/submission.hpp"

// Packages as single files. The same files give the same bytes.
namespace fourcheck {

std::string zip_of(const Files& files);
/// With every file inside `folder`.
std::string tar_of(const Files& files, const std::string& folder);

/// "22 MB", rounded up.
std::string size_in_words(std::size_t bytes);

}  // namespace fourcheck
