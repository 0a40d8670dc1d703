#pragma once

#include "course/output_folder.hpp"

// Joining copies of one class's folder, in each of which someone has reviewed a part.
namespace fourcheck {

/// Whether `folders` are such copies, and not the shards of a run.
bool are_copies(const std::vector<fs::path>& folders, const fs::path& target);

/// Throws InputError unless all hold finished results for one lab and class. `target` need not exist.
void check_copies(const std::vector<fs::path>& copies, const fs::path& target);

/// Adds every copy's decisions to `target`, and the students that it lacks or has an earlier attempt of. Its
/// own results stay, since it may have been graded again after the copies were made. Prints what it took, and
/// returns the state to publish with.
FolderState join_copies(const std::vector<fs::path>& copies, const OutputFolder& target);

}  // namespace fourcheck
