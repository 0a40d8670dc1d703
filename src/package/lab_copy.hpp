#pragma once

#include "grading/exercise.hpp"
#include "lms/submission.hpp"

namespace fourcheck {

/// One entry of a spec's `cases` key.
struct CaseSource {
  std::string built_in{};  ///< The name of a built-in set, or
  fs::path path{};         ///< a file or folder, from the current folder.
};

std::vector<CaseSource> case_sources(const Spec& spec);

inline constexpr const char* k_copied_spec = "spec.yaml";
inline constexpr const char* k_copied_chosen_cases = "chosen-cases";

/// A lab as files that refer to nothing outside themselves. `chosen_cases` is the value of --cases, if any. A
/// console lab's copy holds an answer key in place of its solution and cases. Throws InputError.
Files copy_lab(const Exercise& exercise, const std::string& chosen_cases);

/// Such a copy that anyone may read: it has no hidden case and no solution. Throws InputError.
Files copy_without_hidden_cases(const Exercise& exercise);

/// The same, but it refuses a game lab, which students can be given as it is.
Files copy_for_students(const Exercise& exercise);

}  // namespace fourcheck
