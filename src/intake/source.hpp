#pragma once

#include <optional>
#include <string>

#include "intake/submission.hpp"
#include "lab/spec.hpp"

namespace fourcheck {

struct SourceChoice {
  std::optional<Source> source;
  /// With a source: what is wrong with its name or its wrapping, if anything. Without: why there is none.
  std::string remark;
  /// True if a person must decide, because there are several candidates or the files were refused.
  bool needs_review = false;
  /// Why a person should look if the program does not pass.
  std::string doubt{};
};

/// Finds the lab's program, under a wrong name or in a notebook if need be. Never guesses between two.
SourceChoice choose_source(const Submission& submission, const Spec& spec);

/// Every file that a person might choose as the program, as handed in, the likeliest first.
Strings programs_in(const Submission& submission, const Spec& spec);

/// Source text with comments and the insides of literals blanked, for simple searches. It must not be UTF-16.
std::string bare_code(std::string_view text, std::string_view language);

}  // namespace fourcheck
