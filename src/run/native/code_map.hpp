#pragma once

#include <optional>

#include "util/text.hpp"

namespace fourcheck {

/// As a compiler counts: from 1, with columns in bytes. A column of 0 is not known.
struct CodePlace {
  int line = 0;
  int column = 0;

  bool operator==(const CodePlace&) const = default;
};

struct FunctionHeading {
  /// trace.c has the same numbers.
  enum class Result { unknown, nothing, truth, integer };

  std::string name;
  int line = 0;
  Result result = Result::unknown;
};

/// What stands in a C or C++ file at the places that its line table names.
class CodeMap {
 public:
  CodeMap(std::string_view bytes, std::string_view language);

  /// Given where the compiler says that `symbol` starts. Nothing for a function that the compiler wrote.
  std::optional<FunctionHeading> heading_of(std::string_view symbol, CodePlace start) const;
  /// Not outside the file, nor at a brace, where a compiler only tidies up.
  bool is_statement(CodePlace place) const;
  /// Whether the statement at `place` has begun with `keyword`.
  bool is_within(std::string_view keyword, CodePlace place) const;
  /// C also takes a bare `return;` in a function that has a result.
  bool returns_a_value(CodePlace place) const;
  /// The line of `place`, or of its statement's first `&&`, `||` or `?` if that comes earlier. Compilers give
  /// code that always runs to operands that may be skipped.
  int sure_line(CodePlace place) const;

 private:
  /// npos if the file has no such place.
  std::size_t offset_of(CodePlace place) const;
  int line_of(std::size_t offset) const;
  std::size_t end_of_word(std::size_t offset) const;
  /// The text before `offset`, back to the nearest of `bounds`.
  std::string_view text_before(std::size_t offset, std::string_view bounds) const;
  FunctionHeading::Result result_before(std::size_t name) const;

  std::string code_;
  std::vector<std::size_t> line_starts_ = {0};
};

}  // namespace fourcheck
