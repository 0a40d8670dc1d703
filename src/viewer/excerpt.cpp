#include "viewer/excerpt.hpp"

#include <array>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

/// `replay` reads reports that anyone may have written.
std::string tamed(std::string_view text) {
  return visible_line(text, 1000);
}

CodeLine marked_line(const Finding& finding, const SourceLine& source) {
  CodeLine line{.line = source.line, .code = tamed(source.code), .times = source.times};
  Strings reasons;
  for (const Suspect& suspect : finding.suspects) {
    if (suspect.file != source.file || suspect.line != source.line) continue;
    line.mark = LineMark::suspect;
    if (!suspect.reason.empty()) reasons.push_back(suspect.reason);
  }
  line.reason = tamed(join(reasons, "; "));
  if (source.file == finding.file && source.line == finding.line) line.mark = LineMark::fault;
  return line;
}

bool holds_line(const Excerpt& excerpt, const Suspect& suspect) {
  return excerpt.file == tamed(suspect.file) &&
         std::ranges::count(excerpt.lines, suspect.line, &CodeLine::line) > 0;
}

}  // namespace

std::string_view name_of(LineMark mark) {
  return std::array{"none", "suspect", "fault", "removed", "added"}.at(static_cast<std::size_t>(mark));
}

std::string place_name(const std::string& file, int line, const std::string& function) {
  const std::string place = line > 0 ? file + ":" + std::to_string(line) : file;
  return function.empty() ? place : place + (place.empty() ? "in " : ", in ") + function;
}

std::string function_of(const Finding& finding) {
  // A required function may have its fault in a helper.
  for (const Suspect& suspect : finding.suspects) {
    if (suspect.file == finding.file && suspect.line == finding.line) return suspect.function;
  }
  return finding.line > 0 ? "" : finding.function;
}

std::string place_of(const Finding& finding) {
  return place_name(finding.line > 0 ? finding.file : "", finding.line, function_of(finding));
}

Excerpt lines_around(const Finding& finding, bool with_context) {
  Excerpt excerpt{tamed(finding.file), tamed(function_of(finding))};
  std::vector<CodeLine>& lines = excerpt.lines;
  for (const SourceLine& source : finding.source) {
    CodeLine line = marked_line(finding, source);
    const bool is_context = line.mark == LineMark::none;
    if (!is_context || (with_context && !(lines.empty() && line.code.empty())))
      lines.push_back(std::move(line));
  }
  while (!lines.empty() && lines.back().mark == LineMark::none && lines.back().code.empty()) lines.pop_back();
  remove_shared_indentation(excerpt);
  return excerpt;
}

std::vector<Excerpt> other_suspects(const Finding& finding, const Excerpt& around) {
  std::vector<Excerpt> excerpts;
  for (const Suspect& suspect : finding.suspects) {
    const auto holds = [&](const Excerpt& excerpt) { return holds_line(excerpt, suspect); };
    if (holds(around) || std::ranges::any_of(excerpts, holds)) continue;
    const Excerpt next{tamed(suspect.file), tamed(suspect.function)};
    if (excerpts.empty() || excerpts.back().file != next.file || excerpts.back().function != next.function)
      excerpts.push_back(next);
    // They are not in the source's order, so their indentation would say nothing.
    excerpts.back().lines.push_back(
        marked_line(finding, {suspect.file, suspect.line, std::string(trim(suspect.code))}));
  }
  return excerpts;
}

std::vector<Excerpt> lines_that_ran(const Finding& finding) {
  std::vector<Excerpt> excerpts;
  for (const SourceLine& source : finding.ran) {
    if (excerpts.empty() || excerpts.back().file != tamed(source.file))
      excerpts.push_back({tamed(source.file)});
    std::vector<CodeLine>& lines = excerpts.back().lines;
    CodeLine line = marked_line(finding, source);
    line.follows_gap = !lines.empty() && lines.back().line + 1LL != line.line;
    lines.push_back(std::move(line));
  }
  for (Excerpt& excerpt : excerpts) remove_shared_indentation(excerpt);
  return excerpts;
}

void remove_shared_indentation(Excerpt& excerpt) {
  std::size_t shared = std::string::npos;
  for (const CodeLine& line : excerpt.lines) shared = std::min(shared, line.code.find_first_not_of(' '));
  for (CodeLine& line : excerpt.lines) line.code.erase(0, shared);
}

}  // namespace fourcheck
