#include "report/comments.hpp"

#include <fmt/format.h>

#include <tuple>

namespace fourcheck {
namespace {

constexpr std::size_t k_words_in_a_telling_line = 3;

void place_at_finding(Comment& comment, const Report& report, const Files& sources) {
  for (const Finding& finding : report.findings) {
    const auto source = source_named(sources, finding.file);
    if (heading_of(finding) != comment.mistake || source == sources.end() || finding.line <= 0) continue;
    const std::vector<std::string_view> lines = split_lines(source->second);
    if (finding.line > static_cast<int>(lines.size())) continue;
    std::tie(comment.file, comment.line, comment.code) =
        std::tuple(source->first, finding.line, lines[finding.line - 1]);
    return;
  }
}

void place_at_code(Comment& comment, const Files& sources) {
  const Comment written = comment;
  comment.line = 0;
  // Another program's "return", or its blank line, is not the one that was meant.
  if (written.is_on_other_files && identifiers_in(written.code).size() < k_words_in_a_telling_line) return;
  // A lone file may have been renamed.
  const auto source = sources.size() == 1 ? sources.begin() : sources.find(written.file);
  if (source == sources.end()) return;
  int number = 0;
  for (const std::string_view code : split_lines(source->second)) {
    const bool is_nearer = std::abs(++number - written.line) < std::abs(comment.line - written.line);
    if (trim(code) != trim(written.code) || (comment.line > 0 && !is_nearer)) continue;
    comment.file = source->first;
    comment.line = number;
  }
}

}  // namespace

Files::const_iterator source_named(const Files& sources, const std::string& file) {
  const auto found = sources.find(file);
  if (found != sources.end()) return found;
  return std::ranges::find_if(sources,
                              [&](const auto& source) { return source.first.ends_with("/" + file); });
}

std::vector<Comment> placed(std::vector<Comment> comments, const Report& report, const Files& sources) {
  for (Comment& comment : comments) {
    if (!comment.mistake.empty()) {
      place_at_finding(comment, report, sources);
    } else if (comment.line > 0) {
      place_at_code(comment, sources);
    }
  }
  std::ranges::stable_sort(comments, {},
                           [](const Comment& one) { return std::tuple(one.line > 0, one.file, one.line); });
  return comments;
}

std::string place_of(const Comment& comment) {
  if (comment.line > 0) return fmt::format("{}, line {}", comment.file, comment.line);
  return comment.file.empty() ? "" : "On an earlier version of " + comment.file;
}

}  // namespace fourcheck
