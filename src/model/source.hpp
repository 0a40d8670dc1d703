#pragma once

#include "lab/files.hpp"

namespace fourcheck {

/// The program inside a submission.
struct Source {
  std::string language;
  std::string entry;      ///< The lab's file: the one that must hold the required functions.
  std::string main_file;  ///< The file with `main`; almost always the entry.
  Files files{};          ///< Those two and the sources that they refer to.
  Files data{};           ///< Data files beside the entry, by file name.
};

}  // namespace fourcheck
