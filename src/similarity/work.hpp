#pragma once

#include <optional>

#include "model/report.hpp"
#include "similarity/sketch.hpp"

namespace fourcheck {

/// Something that grading saw a program do, and that few others may.
struct Clue {
  std::string key;   ///< The same only for the very same bug or words.
  std::string text;  ///< For staff.
};

/// A program to compare.
struct Work {
  std::string id;
  std::string name{};
  /// Works with the same owner are never a pair: those of a team, or several from one student.
  std::string owner{};
  std::string earlier{};  ///< Where it was found, if it is not from this class.
  std::string remark{};   ///< A sentence, if it is one of several programs that its student handed in.
  Source source{};        ///< As `sources_to_show` gives its files.
  std::optional<std::vector<Clue>> clues{};  ///< Absent if it has not been graded.

  std::optional<Sketch> by_tree{};  ///< Absent if it does not parse.
  Sketch by_tokens{};

  bool is_in_class() const { return earlier.empty(); }
  const Sketch& sketch(bool is_by_tokens) const { return by_tree && !is_by_tokens ? *by_tree : by_tokens; }
  /// Programs are compared within this. C and C++ are one.
  std::string family() const { return source.language == "cpp" ? "c" : source.language; }
};

/// clues.cpp.
std::vector<Clue> clues_in(const Report& report);

}  // namespace fourcheck
