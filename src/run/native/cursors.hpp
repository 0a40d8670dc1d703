#pragma once

#include "model/source.hpp"
#include "model/syntax.hpp"

namespace fourcheck {

/// A node of libclang's own tree.
struct Cursor {
  enum class Class : char { expression = 'E', statement = 'S', declaration = 'D', macro = 'P' };

  Class type = Class::declaration;
  /// libclang's name for it. The use of a macro is a leaf of the kind `k_macro_use`.
  std::string kind{};
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t name = 0;  ///< Where a declaration's name starts.
  /// The overloaded operator that it calls, such as "[]". Its children are then the operands.
  std::string overloads{};
  /// Unless raw, in the order of the text, and inside this one. They may overlap.
  std::vector<Cursor> children{};
};

inline constexpr std::string_view k_macro_use = "macro expansion";

/// By file, from what cursors.c prints, which is not trusted: a line "file PATH" before each outermost
/// cursor, and for each cursor, parents first,
///
///     DEPTH CLASS BEGIN END NAME KIND
///
/// After a unit's cursors comes a line for each error: "error library" if it involves the library's headers,
/// or else "error own". If there are any, what the preprocessor left out follows as macros of the kind
/// "skipped".
std::map<std::string, Cursor> read_raw_cursors(std::string_view text, const Source& source);
/// The same with only what the text shows.
std::map<std::string, Cursor> read_cursors(std::string_view text, const Source& source);

/// `code` is the file through `bare_code`.
SyntaxNode shape_cursors(const Cursor& file, std::string_view code);

}  // namespace fourcheck
