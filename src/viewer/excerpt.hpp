#pragma once

#include "model/report.hpp"

// Which lines of a student's source to show, whatever draws them. Every text in them is `visible`.
namespace fourcheck {

enum class LineMark { none, suspect, fault, removed, added };

struct CodeLine {
  int line = 0;  ///< 0 for one that a repair adds.
  std::string code{};
  LineMark mark = LineMark::none;
  std::string reason{};
  long long times = 0;
  bool follows_gap = false;
};

/// Lines of one file, without the indentation that they share.
struct Excerpt {
  std::string file{};
  std::string function{};
  std::vector<CodeLine> lines{};
};

/// The names in style sheets.
std::string_view name_of(LineMark mark);

/// "game.py:48, in has_won", or as much of it as is known.
std::string place_name(const std::string& file, int line, const std::string& function);
/// The function that holds the finding's line, if that is known, or without a line the one at fault.
std::string function_of(const Finding& finding);
/// Empty if the finding names neither a line nor a function.
std::string place_of(const Finding& finding);

/// The finding's line and any suspects next to it; `with_context`, the lines around it too.
Excerpt lines_around(const Finding& finding, bool with_context);
/// The suspects that `around` lacks, likeliest first.
std::vector<Excerpt> other_suspects(const Finding& finding, const Excerpt& around);
/// The lines that ran on the faulty move, by file.
std::vector<Excerpt> lines_that_ran(const Finding& finding);

void remove_shared_indentation(Excerpt& excerpt);

}  // namespace fourcheck
