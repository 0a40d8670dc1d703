#pragma once

#include <optional>
#include <string>

#include "intake/submission.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

/// The program inside a submission.
struct Source {
  std::string language;
  std::string entry;      ///< The lab's file: the one that must hold the required functions.
  std::string main_file;  ///< The file with `main`; almost always the entry.
  Files files;            ///< Those two and the sources that they refer to.
  Files data;             ///< Data files beside the entry, by file name.

  std::string digest() const;
};

struct SourceChoice {
  std::optional<Source> source;
  /// With a source: why its name is wrong, if it is. Without: why there is none.
  std::string remark;
  /// True if a person must decide, because there are several candidates or the files were refused.
  bool needs_review = false;
};

/// Finds the lab's program, under a wrong name if need be. Never guesses between two.
SourceChoice choose_source(const Submission& submission, const Spec& spec);

/// Source text as UTF-8, with comments and the insides of literals blanked, for simple searches.
std::string bare_code(std::string_view bytes, std::string_view language);

}  // namespace fourcheck
