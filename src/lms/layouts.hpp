#pragma once

#include "lms/download.hpp"

// Sorting the entries at the top of a download by student.
namespace fourcheck {

struct SortedEntries {
  std::vector<HandIn> hand_ins;
  std::vector<SkippedEntry> skipped;
};

/// The LMS whose names these are, or `layout::k_plain`.
std::string recognise_layout(const std::vector<Node>& entries);

/// Every entry ends up in a hand-in or among the skipped. `options.layout` must be set.
SortedEntries sort_entries(const Tree& tree, const std::vector<Node>& entries,
                           const DownloadOptions& options);

/// Whether an entry could be a student's work, going by its own name and kind.
bool could_be_work(const Node& entry);

}  // namespace fourcheck
