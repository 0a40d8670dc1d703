#pragma once

#include "util/text.hpp"

namespace fourcheck {

/// How a language writes what an edit may add. In a pattern, `$` stands for an expression.
struct Spelling {
  bool has_braces = true;  ///< And semicolons. Without them, blocks are indented after a colon.
  std::string yes;
  std::string no;
  std::string both;
  std::string either;
  std::string negated;  ///< A pattern.
  std::string else_if;
  Strings lengths{};   ///< Patterns for the number of items in a list.
  Strings reversed{};  ///< Patterns for a list from its last item to its first.
  // Patterns that are empty where the language needs none.
  std::string as_text{};
  std::string as_number{};
  std::string copies{};  ///< A list of `?` separate copies.
  /// A pattern for the statement that prints a text and ends the line; the text stands inside the quotes.
  std::string prints_line;
  std::string prints_blank_line;
  std::string then_a_space;  ///< A pattern for a value that is printed, with a space after it.
  /// Patterns for the test that a board has no empty cell, which `?` stands for.
  Strings full_board{};
  /// Pairs of the ways to print that differ in what follows the text: either may be put for the other.
  std::vector<std::pair<std::string, std::string>> line_ends{};
  /// Lines that may be added to the end of a file to start its function `$`.
  Strings starts{};
  /// What may be missing from a line that does not compile.
  Strings punctuation{};
  /// Words and signs that are often written for another: each, and what belongs there.
  std::vector<std::pair<std::string, std::string>> slips{};
  std::string common_words;  ///< That may be misspelt, with spaces between them.
  /// Names, each with the line that a file needs in order to use it.
  std::vector<std::pair<std::string, std::string>> imports{};
  /// How many drafts one search may try, which suits what one costs in this language.
  int drafts = 0;
  /// Why there are no syntax trees, if that can be, and what to install.
  std::string needs{};
};

}  // namespace fourcheck
