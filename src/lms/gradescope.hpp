#pragma once

#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace fourcheck {

inline constexpr std::string_view k_gradescope_metadata = "submission_metadata.yml";
/// The file holds the autograder's output for every attempt, so it can be large.
inline constexpr std::size_t k_gradescope_metadata_limit = 256 * k_megabyte;

struct GradescopeSubmitter {
  std::string name;
  std::string sid;
  std::string email;
};

struct GradescopeSubmission {
  std::vector<GradescopeSubmitter> submitters;
  std::string created_at;  ///< As written.
};

/// Who made each submission and when, by folder name. Throws InputError.
std::map<std::string, GradescopeSubmission> parse_gradescope_metadata(std::string_view bytes);

}  // namespace fourcheck
