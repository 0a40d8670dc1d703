#pragma once

#include <string>
#include <vector>

#include "intake/submission.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

/// A source or header as its student meant it, which is nearly always as it was handed in.
struct Unwrapped {
  std::string path;
  std::string bytes;
  std::string handed_in_as;
  Strings remarks{};  ///< A sentence on each thing that was changed.
  /// Why it is no source code, if so.
  std::string problem{};
  bool is_notebook = false;

  bool is_plain() const { return path == handed_in_as && problem.empty() && !is_notebook; }
};

/// Every source and header of a submission, also those under a name or in a form that no compiler takes.
std::vector<Unwrapped> unwrap(const Submission& submission, const Spec& spec);

}  // namespace fourcheck
