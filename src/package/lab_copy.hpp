#pragma once

#include "lab/spec.hpp"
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

/// A lab as files that refer to nothing outside themselves. `chosen_cases` is the value of --cases, if any.
/// Throws InputError.
Files copy_lab(const Spec& spec, const std::string& chosen_cases);

}  // namespace fourcheck
