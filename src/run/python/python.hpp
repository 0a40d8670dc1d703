#pragma once

#include "run/language.hpp"

// The parts of Python support.
namespace fourcheck {

/// The newest Python on this machine that works, if it is newer than `usual` and that is not pinned; or null.
const Toolchain* newer_python(const Toolchain& usual);

/// Where a lab's packages are installed.
struct InstalledPackages {
  /// The files and folders of those that were found, and of all that they need, by name.
  std::map<std::string, fs::path> entries;
  /// Python's own words, by the name of each that it cannot import.
  std::map<std::string, std::string> failures;
};

/// Asks the interpreter as its user would start it, once per run of fourcheck.
const InstalledPackages& find_packages(const Toolchain& python, const Strings& names);
/// Lets a program import these, and no other package.
void offer_packages(Program& program, const InstalledPackages& packages);
[[noreturn]] void throw_unusable_package(const std::string& name, const Toolchain& python,
                                         const std::string& evidence);

}  // namespace fourcheck
