#pragma once

#include "course/class_results.hpp"
#include "course/output_folder.hpp"
#include "course/overrides.hpp"

// Whom each row of overrides.csv means, and which of their files it was written for.
namespace fourcheck {

/// Finds the student whom an override means: by exact id, and failing that by looser keys.
class StudentIndex {
 public:
  explicit StudentIndex(const std::vector<StudentResult>& students);
  /// Throws InputError if it fits several.
  std::optional<std::size_t> find(const Override& entry) const;

 private:
  std::multimap<std::string, std::size_t> exact_, ids_, names_;
};

/// Who is in the folder, and their `files`, without reading a report.
std::vector<StudentResult> stored_students(const OutputFolder& folder);

/// The rows of `file`, each with its `made_for` if the folder has seen it. Throws InputError.
std::vector<Override> load_overrides(const OutputFolder& folder, const fs::path& file);
/// Those of the folder's own file; none if there is no such file.
std::vector<Override> load_overrides(const OutputFolder& folder);

/// Notes that rows which are new were written for the files that the folder holds now. Call it before any
/// student's files are replaced.
void tie_overrides_to_files(const OutputFolder& folder);

/// Those of `rows` that the folder's own file has never held.
std::vector<Override> rows_new_to(const OutputFolder& folder, std::vector<Override> rows);

}  // namespace fourcheck
