#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fourcheck {

/// One of a lab's texts, to be recognised in what a student's program made of it.
class Wording {
 public:
  struct Match {
    std::size_t length = 0;  ///< Bytes of the line that the text takes up, with its closing punctuation.
    int slips = 0;           ///< Letters added, dropped or changed.
  };

  /// Of a text with several lines, the last that is not blank is used.
  /// `pattern` is the same text with its placeholders.
  Wording(std::string_view text, std::string_view pattern);

  /// Whether `line` starts with this text, give or take spacing, punctuation, case and one letter in five. Or
  /// else whether it has the exact words, with other values for the placeholders.
  std::optional<Match> starts(std::string_view line) const;

 private:
  std::optional<Match> starts_as_usual(std::string_view line) const;

  std::string text_;
  std::string letters_;
  std::vector<std::string> stretches_;  ///< Around the placeholders.
};

}  // namespace fourcheck
