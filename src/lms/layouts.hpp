#pragma once

#include "lms/uploads.hpp"

// Sorting the entries at the top of a download by student.
namespace fourcheck {

/// The LMS whose names these are, or `layout::k_plain`.
std::string recognise_layout(const std::vector<Node>& entries);

/// Every entry ends up in a hand-in or among the skipped. `options.layout` must be set.
SortedEntries sort_entries(const Tree& tree, const std::vector<Node>& entries,
                           const DownloadOptions& options);

}  // namespace fourcheck
