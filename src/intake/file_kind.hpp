#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lab/languages.hpp"

// What a file is by its content, whatever its name says.
namespace fourcheck {

struct FileKind {
  std::string_view name;    ///< Such as "a Word document".
  std::string_view remedy;  ///< A sentence for one who meant to hand in source code.
  bool may_be_archive = false;
};

/// Nothing for a file that may be source code.
std::optional<FileKind> kind_other_than_source(std::string_view bytes);

/// Null unless the text bears the plain signs of just one language. C++ that looks like C counts as C.
const LanguageInfo* language_by_content(std::string_view bytes);

/// The code cells of a Jupyter notebook as one file, with IPython's own commands commented out.
std::optional<std::string> notebook_code(std::string_view bytes);

}  // namespace fourcheck
