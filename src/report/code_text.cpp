#include "report/code_text.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_text_width = 92;
constexpr std::size_t k_longest_context_line = 100;
/// So that a deeply indented line leaves its reason some room.
constexpr std::size_t k_deepest_reason = 24;

struct MarkStyle {
  char sign;
  const char* colour;
};

MarkStyle style_of(LineMark mark) {
  constexpr std::array<MarkStyle, 5> k_styles = {
      {{' ', "2"}, {'?', "33"}, {'>', "1;31"}, {'-', "31"}, {'+', "32"}}};
  return k_styles.at(static_cast<std::size_t>(mark));
}

std::string draw_reason(const CodeLine& line, const std::string& margin, const Palette& palette) {
  const std::size_t depth = std::min(line.code.size() - trim(line.code).size(), k_deepest_reason);
  const std::string room(margin.size() + depth + 4, ' ');
  const std::string wrapped = wrap_prose(line.reason, room);
  std::string text;
  for (const std::string_view part : split_lines(wrapped)) {
    const std::string words = (text.empty() ? "^ " : "  ") + std::string(part.substr(room.size()));
    text += margin + palette.dim("| ") + std::string(depth, ' ') + palette.yellow(words) + "\n";
  }
  return text;
}

/// Where some suspects lie, as far as the finding's own place does not say it.
std::string label_of_suspects(const Finding& finding, const Excerpt& excerpt, bool is_first) {
  const bool file_is_named = finding.line > 0 && excerpt.file == finding.file;
  if (is_first && excerpt.function == function_of(finding)) return file_is_named ? "" : excerpt.file;
  if (file_is_named && excerpt.function.empty()) return "outside any function";
  return place_name(file_is_named ? "" : excerpt.file, 0, excerpt.function);
}

}  // namespace

std::string wrap_prose(std::string_view text, const std::string& indent) {
  std::string wrapped;
  std::string line;
  for (const std::string_view word : split(text, ' ')) {
    if (!line.empty() && display_width(indent + line) + 1 + display_width(word) > k_text_width)
      wrapped += indent + std::exchange(line, "") + "\n";
    (line += line.empty() ? "" : " ") += word;
  }
  return wrapped + indent + line + "\n";
}

std::string draw_code(const Excerpt& excerpt, const Palette& palette, const std::string& indent) {
  std::size_t digits = 2;
  std::size_t count_digits = 0;
  for (const CodeLine& line : excerpt.lines) {
    digits = std::max(digits, std::to_string(line.line).size());
    if (line.times > 0) count_digits = std::max(count_digits, std::to_string(line.times).size());
  }
  const std::size_t count_width = count_digits > 0 ? count_digits + 2 : 0;
  const std::string margin = indent + std::string(count_width + digits + 3, ' ');
  std::string text;
  for (const CodeLine& line : excerpt.lines) {
    // With counts, the lines are many and few of them adjoin.
    if (line.follows_gap && count_width == 0) text += margin + palette.dim(":") + "\n";
    const auto [sign, colour] = style_of(line.mark);
    const std::string count = line.times > 0 ? fmt::format("{}x ", line.times) : "";
    const std::string number = line.line > 0 ? std::to_string(line.line) : "";
    text += indent + fmt::format("{:>{}}", count, count_width) +
            palette.paint(colour, fmt::format("{} {:>{}}", sign, number, digits)) + palette.dim(" |");
    if (!line.code.empty()) {
      text += " " + (line.mark == LineMark::none      ? visible_line(line.code, k_longest_context_line)
                     : line.mark >= LineMark::removed ? palette.paint(colour, line.code)
                                                      : palette.bold(line.code));
    }
    text += "\n" + (line.reason.empty() ? "" : draw_reason(line, margin, palette));
  }
  return text;
}

std::string FaultLines::draw(const Finding& finding, bool with_context) {
  const bool is_new = !drawn_.contains({finding.file, finding.line, ""});
  Excerpt around = lines_around(finding, with_context && is_new);
  std::vector<Excerpt> others = other_suspects(finding, around);
  if (!is_new) keep_what_is_new(around);
  std::string text = around.lines.empty() ? "" : "\n" + draw_code(around, palette_, indent_);
  const bool skips_its_line = !is_new && std::ranges::count(around.lines, finding.line, &CodeLine::line) == 0;
  keep_what_is_new(around);

  std::string suspects;
  for (Excerpt& excerpt : others) {
    keep_what_is_new(excerpt);
    if (excerpt.lines.empty()) continue;
    const std::string place = label_of_suspects(finding, excerpt, suspects.empty());
    if (!place.empty()) suspects += indent_ + palette_.dim(place) + "\n";
    suspects += draw_code(excerpt, palette_, indent_);
  }
  if (!suspects.empty()) text += "\n" + indent_ + heading_of_suspects(finding) + ":\n" + suspects;
  if (text.empty() || !skips_its_line) return text;
  return "\n" + indent_ + palette_.dim(fmt::format("Line {} is shown above.", finding.line)) + text;
}

void FaultLines::keep_what_is_new(Excerpt& excerpt) {
  std::erase_if(excerpt.lines, [&](const CodeLine& line) {
    const bool is_new = drawn_.emplace(excerpt.file, line.line, line.reason).second;
    drawn_.emplace(excerpt.file, line.line, "");
    return !is_new;
  });
}

bool is_slip(const Finding& finding) {
  return finding.severity == Severity::error &&
         has(std::array{FindingKind::wording, FindingKind::spacing, FindingKind::dialect}, finding.kind);
}

const char* heading_of_suspects(const Finding& finding) {
  if (finding.line > 0) return "Also worth a look";
  return finding.suspects.size() == 1 ? "This line is only a hint" : "These lines are only hints";
}

}  // namespace fourcheck
