#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fourcheck {

/// One of a lab's texts, to be recognised in what a student's program made of it.
class Wording {
 public:
  struct Match {
    std::size_t length = 0;  ///< Bytes of the line that the text takes up, with its closing punctuation.
    int slips = 0;           ///< Letters added, dropped or changed.
  };

  /// Of a text with several lines, the last that is not blank is used.
  explicit Wording(std::string_view text);

  /// Whether `line` starts with this text, give or take spacing, punctuation, case and one letter in five.
  std::optional<Match> starts(std::string_view line) const;

 private:
  std::string text_;
  std::string letters_;
};

}  // namespace fourcheck
