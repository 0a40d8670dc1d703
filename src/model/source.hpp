#pragma once

#include <set>

#include "lab/files.hpp"

namespace fourcheck {

/// The program inside a submission.
struct Source {
  std::string language;
  std::string entry;                 ///< The lab's file: the one that must hold the required functions.
  std::string main_file;             ///< The file with `main`; almost always the entry.
  Files files{};                     ///< Those two and the sources that they refer to.
  Files data{};                      ///< Data files, by their paths from the entry's folder.
  std::set<std::string> provided{};  ///< Those of `files` that are the lab's and not the student's.

  bool operator==(const Source&) const = default;

  Files own_files() const {
    Files own = files;
    for (const std::string& path : provided) own.erase(path);
    return own;
  }
};

}  // namespace fourcheck
