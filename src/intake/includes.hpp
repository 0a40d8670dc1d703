#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/source.hpp"
#include "util/text.hpp"

// The #include lines of C and C++.
namespace fourcheck {

struct Include {
  std::string name;        ///< As written between the quotes or brackets.
  std::size_t offset = 0;  ///< Of the name.
  bool is_bracketed = false;
  Strings needs{};  ///< The macros of the `#ifdef`s around it.
};

/// Leaves out those in comments and under `#if 0`.
std::vector<Include> includes_in(std::string_view bytes);

/// Whether another of `files` includes the one at `path`, under no `#ifdef` of a macro that none defines.
bool is_included(const std::string& path, const Files& files);

/// Every source and header, by its file name in lower case.
using PathsByName = std::multimap<std::string, std::string>;

/// Respells the includes of the file at `path` that work on Windows or in an IDE's project and not here:
/// those with other letter case, backslashes or another folder. No line moves. Gives a sentence on each.
Strings mend_includes(const std::string& path, std::string& bytes, const PathsByName& paths);

}  // namespace fourcheck
