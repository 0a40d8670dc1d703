#include "repair/diff.hpp"

#include <fmt/format.h>

#include <dtl/dtl.hpp>
#include <span>

#include "reference/dialogue.hpp"
#include "util/charset.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourcheck::mend {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t k_lines_of_context = 3;

/// One line of a diff, with the number of lines that each side has before it.
struct DiffLine {
  char sign = ' ';
  std::string_view text;
  std::size_t before = 0;
  std::size_t after = 0;
};

/// Each with its line end.
Lines whole_lines(std::string_view text) {
  Lines lines;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.push_back(text.substr(0, length));
  }
  return lines;
}

std::vector<DiffLine> compare_lines(std::string_view before, std::string_view after) {
  dtl::Diff<std::string_view, Lines> diff(whole_lines(before), whole_lines(after));
  diff.compose();
  std::vector<DiffLine> lines;
  for (const auto& [text, edit] : diff.getSes().getSequence())
    lines.push_back({edit.type == dtl::SES_ADD ? '+' : edit.type == dtl::SES_DELETE ? '-' : ' ', text});
  for (auto run = lines.begin(); run != lines.end();) {
    const auto end = std::ranges::find(run, lines.end(), ' ', &DiffLine::sign);
    std::stable_partition(run, end, [](const DiffLine& line) { return line.sign == '-'; });
    run = end == lines.end() ? end : end + 1;
  }
  for (std::size_t i = 1; i < lines.size(); ++i) {
    lines[i].before = lines[i - 1].before + (lines[i - 1].sign == '+' ? 0 : 1);
    lines[i].after = lines[i - 1].after + (lines[i - 1].sign == '-' ? 0 : 1);
  }
  return lines;
}

std::string hunk(std::span<const DiffLine> lines) {
  const auto range = [&](std::size_t start, char other_side) {
    const auto count = std::ssize(lines) - std::ranges::count(lines, other_side, &DiffLine::sign);
    return fmt::format("{},{}", start + (count > 0 ? 1 : 0), count);
  };
  std::string text = fmt::format("@@ -{} +{} @@\n", range(lines[0].before, '+'), range(lines[0].after, '-'));
  for (const DiffLine& line : lines) {
    (text += line.sign) += line.text;
    if (!line.text.ends_with('\n')) text += "\n\\ No newline at end of file\n";
  }
  return text;
}

std::string hunks(const std::vector<DiffLine>& lines, std::size_t context) {
  std::vector<std::pair<std::size_t, std::size_t>> ranges;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].sign == ' ') continue;
    const std::size_t first = i - std::min(i, context);
    if (ranges.empty() || ranges.back().second < first) ranges.emplace_back(first, 0);
    ranges.back().second = std::min(i + context + 1, lines.size());
  }
  std::string text;
  for (const auto& [first, end] : ranges) text += hunk(std::span(lines).subspan(first, end - first));
  return text;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  return reference::fill_in(std::string(without_byte_order_mark(bytes)), "\r\n", "\n");
}

std::string saved_like(std::string_view original, std::string_view edited) {
  const Lines own = whole_lines(without_byte_order_mark(original));
  const char* line_end = !own.empty() && own[0].ends_with("\r\n") ? "\r\n" : "\n";
  const std::string plain = plain_text(original);
  std::string saved(original.starts_with(k_byte_order_mark) ? k_byte_order_mark : "");
  for (const DiffLine& line : compare_lines(plain, edited)) {
    if (line.sign == ' ') saved += own[line.before];
    if (line.sign == '+') saved += reference::fill_in(std::string(line.text), "\n", line_end);
  }
  return saved;
}

std::string unified_diff(const Files& before, const Files& after) {
  std::string diff;
  for (const auto& [path, bytes] : before) {
    if (bytes == after.at(path)) continue;
    const std::vector<DiffLine> lines = compare_lines(bytes, after.at(path));
    std::string text = hunks(lines, k_lines_of_context);
    // JSON could not hold a comment in another charset that merely stands nearby.
    if (!is_valid_utf8(text)) text = hunks(lines, 0);
    // Without the tab, `patch` takes a name to end at its first space.
    diff += fmt::format("--- a/{0}{1}\n+++ b/{0}{1}\n{2}", path, contains(path, " ") ? "\t" : "", text);
  }
  return diff;
}

}  // namespace fourcheck::mend
