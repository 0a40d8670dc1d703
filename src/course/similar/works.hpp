#pragma once

#include "course/class_results.hpp"
#include "course/output_folder.hpp"
#include "model/platform.hpp"
#include "similarity/work.hpp"

// Gathering the programs to compare. Nothing here runs them.
namespace fourcheck {

struct Gathered {
  std::vector<Work> works;
  std::vector<SkippedEntry> skipped;  ///< Each named by its student's id, or its name in the download.
};

Gathered works_in(const Download& download, const Spec& spec, const Platform& platform);
Gathered works_in(const OutputFolder& folder, const ClassResults& results, const Platform& platform);

/// Adds what an output folder, a download or a single file holds. An id that is taken already gets the
/// path's name before it. Throws InputError, also if there is no program.
void add_earlier_works(const fs::path& path, const Spec& spec, const Platform& platform, Gathered& all);

/// One for each source file. Throws InputError, also if there is none.
std::vector<Work> starter_works(const fs::path& path, const Spec& spec);

}  // namespace fourcheck
