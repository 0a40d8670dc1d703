#pragma once

#include "model/outcome.hpp"
#include "reference/session.hpp"

namespace fourcheck {

/// One side of a run as a terminal shows it, with each typed line after its prompt. Excerpts are a few
/// short lines, with invisible characters spelt out.
class Screen {
 public:
  explicit Screen(const reference::Transcript& transcript);
  Screen(const Outcome& outcome, const Strings& inputs);

  /// Around an offset in the raw output. Spaces at line ends show as dots.
  std::string around(std::size_t offset) const;
  std::string last_lines(std::size_t count) const;
  /// From the line where the last input was typed.
  std::string since_last_input() const;

 private:
  Screen(std::string_view output, const std::vector<std::size_t>& reads, const Strings& inputs);

  std::size_t start_of_line(std::size_t at, std::size_t lines_before) const;

  std::string text_;
  /// For each typed line: where in the raw output, and how many bytes it adds.
  std::vector<std::pair<std::size_t, std::size_t>> typed_;
  std::size_t last_typed_at_ = 0;
};

/// Up to `most` lines of `text`, each cut to a readable width.
std::string excerpt_of(std::string_view text, std::size_t most, bool marks_spaces = false);

}  // namespace fourcheck
