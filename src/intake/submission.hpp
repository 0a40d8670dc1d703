#pragma once

#include "model/source.hpp"
#include "util/text.hpp"

namespace fourcheck {

/// What one student handed in, as far as grading can use it.
struct Submission {
  std::string id{};
  std::string name{};
  Files files;
  /// Set when one file was named: the other `files` are only its neighbours, used if it refers to them.
  std::string named_file{};
  /// Set to grade this one of several programs; see `programs_in`.
  std::string chosen_file{};
  /// Files that were seen and not read, each with the reason.
  Strings passed_over{};
  /// Those of `passed_over` that could hold the program, such as a damaged archive.
  Strings doubts{};
  /// Why the submission as a whole could not be read, if so. It then goes to review.
  std::string refusal{};
};

/// Whether a file or folder name belongs to an IDE, a version control system or an operating system.
bool is_clutter(std::string_view name);
/// Whether grading has a use for this file: a source, a header, or a data file that a program may open.
bool is_useful_file(std::string_view path);
bool is_header_file(std::string_view path);
/// The name that a source or header had before an editor or a download added to it: "a.py" for "a.py.txt",
/// "a.py-1.txt", "a.py (2)" and "a.pyw". Empty for any other name.
std::string inner_source_name(std::string_view path);
/// Whether the name is a source's, also a wrapped one such as those, or a notebook's.
bool could_be_source(std::string_view path);

}  // namespace fourcheck
