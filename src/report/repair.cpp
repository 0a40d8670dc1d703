#include "report/repair.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "intake/listing.hpp"
#include "report/code_text.hpp"
#include "util/charset.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_changed_line = 1000;

/// One side of a hunk's header, as "-3,7" or "+3".
struct HunkSide {
  long long first = 0;
  long long count = 0;

  HunkSide() = default;
  explicit HunkSide(std::string_view word) {
    const std::vector<std::string_view> parts = split(word.substr(1), ',');
    first = std::clamp<long long>(to_integer(parts[0]).value_or(0), 0, std::numeric_limits<int>::max() / 2);
    count = parts.size() > 1 ? to_integer(parts[1]).value_or(0) : 1;
  }
};

std::string file_in_header(std::string_view line) {
  const std::string_view path = line.substr(0, line.find('\t'));
  return shown_path(path.substr(path.find('/') + 1));
}

/// The code is still the diff's own. Only the counts tell a header from a removed "-- i;".
std::vector<Excerpt> read_diff(std::string_view diff) {
  std::vector<Excerpt> files;
  HunkSide before;
  HunkSide after;
  for (const std::string_view line : split_lines(diff)) {
    if (line.starts_with('\\')) continue;
    if (before.count > 0 || after.count > 0) {
      const bool is_added = line.starts_with('+');
      const bool is_removed = line.starts_with('-');
      files.back().lines.push_back({is_added ? 0 : static_cast<int>(before.first++),
                                    std::string(without_byte_order_mark(line.substr(line.empty() ? 0 : 1))),
                                    is_added     ? LineMark::added
                                    : is_removed ? LineMark::removed
                                                 : LineMark::none});
      before.count -= is_added ? 0 : 1;
      after.count -= is_removed ? 0 : 1;
    } else if (line.starts_with("+++ ")) {
      files.push_back({file_in_header(line)});
    } else if (const Strings words = split_words(line);
               words.size() > 2 && words[0] == "@@" && !files.empty()) {
      before = HunkSide(words[1]);
      after = HunkSide(words[2]);
    }
  }
  return files;
}

void drop_far_context(std::vector<CodeLine>& lines, std::size_t context) {
  const auto is_change = [](const CodeLine& line) { return line.mark != LineMark::none; };
  std::vector<CodeLine> kept;
  int last = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (std::none_of(lines.begin() + (at - std::min(at, context)),
                     lines.begin() + std::min(lines.size(), at + context + 1), is_change))
      continue;
    kept.push_back(lines[at]);
    if (lines[at].line == 0) continue;
    kept.back().follows_gap = last > 0 && lines[at].line != last + 1;
    last = lines[at].line;
  }
  const auto is_blank = [&](const CodeLine& line) { return !is_change(line) && trim(line.code).empty(); };
  while (!kept.empty() && is_blank(kept.back())) kept.pop_back();
  kept.erase(kept.begin(), std::ranges::find_if_not(kept, is_blank));
  lines = std::move(kept);
}

/// Tabs are spelt out if the change would not show without that.
void make_fit_to_show(Excerpt& file) {
  Strings removed;
  Strings added;
  for (const CodeLine& line : file.lines) {
    if (line.mark != LineMark::none)
      (line.mark == LineMark::added ? added : removed).push_back(shown_code(line.code));
  }
  for (CodeLine& line : file.lines) {
    line.code = removed == added ? visible_line(line.code, k_longest_changed_line)
                                 : shown_code(trim_end(line.code), k_longest_changed_line);
  }
  remove_shared_indentation(file);
}

}  // namespace

Report view_with_repair(Report report) {
  const bool for_students = report.repair && std::exchange(report.repair->for_students, true);
  report = student_view(std::move(report));
  if (report.repair) report.repair->for_students = for_students;
  return report;
}

std::vector<Excerpt> changed_lines(std::string_view diff, std::size_t context) {
  std::vector<Excerpt> files = read_diff(is_valid_utf8(diff) ? std::string(diff) : decode(diff).text);
  for (Excerpt& file : files) {
    drop_far_context(file.lines, context);
    make_fit_to_show(file);
  }
  return files;
}

std::string repair_advice(const Report& report, bool with_scores) {
  std::string scores;
  if (with_scores && report.score && report.repair) {
    const std::string before = format_score(*report.score);
    const std::string after = format_score(report.repair->score);
    scores =
        fmt::format("With this change, the program would {}. ",
                    after == before ? "still score " + after : "score " + after + " in place of " + before);
  }
  return scores +
         "It is a suggestion, and changes no score. It was found by trying small edits, so make sure that "
         "you "
         "see why it works.";
}

std::string repair_as_text(const Report& report, const Palette& palette, bool with_scores) {
  if (!report.repair) return "";
  const std::string indent = "   ";
  std::string text = "\n" + palette.paint("1;32", k_repair_heading) + "\n" +
                     wrap_prose(repair_advice(report, with_scores), indent);
  // The findings have shown more of the lines around.
  for (const Excerpt& file : changed_lines(report.repair->diff, 1))
    text += "\n" + indent + file.file + "\n" + draw_code(file, palette, indent);
  return text;
}

}  // namespace fourcheck
