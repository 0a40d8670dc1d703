#pragma once

#include <set>
#include <string>

#include "intake/unwrap.hpp"
#include "util/paths.hpp"

namespace fourcheck {

/// A source or header, with what a quick look at its text shows.
struct CodeFile {
  explicit CodeFile(Unwrapped unwrapped);

  bool is_native() const { return language != "python" && language != "java"; }
  bool is_test() const;
  /// Whether it declares a class or function of this name, in snake case or camel case.
  bool defines(std::string_view name) const;
  /// Whether it imports, includes or uses `other`, or is the header that `other` implements.
  bool refers_to(const CodeFile& other) const;

  Unwrapped content;
  fs::path path;
  std::string language;  ///< Empty for a header.
  bool has_main = false;
  /// It has `main`, or in Python, a top level that does more than define things.
  bool starts_itself = false;
  bool is_provided = false;
  std::set<std::string> names;  ///< Of the modules, classes or included files that it takes from elsewhere.
  /// The Java class that has the file's name, in whatever letter case.
  std::string own_class;
  std::set<std::string> definitions;  ///< In lower case and without underscores.
};

}  // namespace fourcheck
