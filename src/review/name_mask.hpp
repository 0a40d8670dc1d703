#pragma once

#include <set>

#include "course/class_results.hpp"

namespace fourcheck {

/// Blanks a student's names, ids and address out of text. It is for fair grading, not for secrecy: it knows
/// no nickname.
class NameMask {
 public:
  /// Masks nothing.
  NameMask() = default;
  void add(const StudentResult& result);

  /// In any letter case: for paths and prose.
  std::string text(std::string_view text) const { return masked(text, true); }
  /// Leaves a word of a name that is in lower case, since someone called Max may well call `max`.
  std::string code(std::string_view code) const { return masked(code, false); }
  /// As `code`, outside the tags.
  std::string html(std::string_view html) const;

 private:
  std::string masked(std::string_view text, bool in_any_case) const;
  bool is_name(std::string_view word, bool in_any_case) const;

  std::set<std::string> words_;
  std::set<std::string> wholes_;  ///< Ids, mailboxes, and names without their spaces.
};

}  // namespace fourcheck
