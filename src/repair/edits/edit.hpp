#pragma once

#include <string>
#include <vector>

namespace fourcheck::mend {

/// Puts `text` in place of some bytes of a file.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text{};
};
using Splices = std::vector<Splice>;

/// One small change to one file, which mends one mistake.
struct Edit {
  std::string file;
  Splices splices;
  /// Offsets in the lines to name for it. There are several where the same mistake is made more than once.
  std::vector<std::size_t> places;
  /// Lower for an edit that more often is the true one. Of several that work, that one explains the most.
  int cost = 0;
};

/// What is longer is a table, and would give thousands of edits.
inline constexpr std::size_t k_longest_line_edited = 500;

/// The splices must not overlap.
std::string spliced(std::string_view text, Splices splices);
/// Where a byte of the spliced text stood before; for a new byte, where its splice begins.
std::size_t offset_before(std::size_t offset, Splices splices);

int line_at(std::string_view text, std::size_t offset);
std::size_t start_of_line(std::string_view text, std::size_t offset);
/// The offset of the line feed, or the text's size.
std::size_t end_of_line(std::string_view text, std::size_t offset);
std::string_view line_around(std::string_view text, std::size_t offset);
std::string_view indent_of(std::string_view line);

}  // namespace fourcheck::mend
