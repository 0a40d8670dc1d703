#include "judge/excerpt.hpp"

#include "judge/compare.hpp"
#include "judge/cut.hpp"
#include "judge/parts.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_widest_line = 160;
constexpr std::size_t k_longest_context = 120;
constexpr std::size_t k_lines_around = 5;

std::vector<std::size_t> reads_of(const reference::Transcript& transcript) {
  std::vector<std::size_t> reads;
  for (const reference::Piece& piece : transcript.pieces) {
    if (piece.kind == reference::PieceKind::input) reads.push_back(piece.offset);
  }
  return reads;
}

/// A side's screen, before and after an offset in its output.
struct Halves {
  std::string head;
  std::string tail;
};

Halves screen_of(std::string_view output, const std::vector<std::size_t>& reads, const Strings& inputs,
                 std::size_t offset, bool keeps_line_ends) {
  std::string text;
  std::size_t copied = 0;
  std::size_t middle = offset = std::min(offset, output.size());
  for (std::size_t line = 0; line < std::min(reads.size(), inputs.size()); ++line) {
    const std::size_t at = std::clamp(reads[line], copied, output.size());
    (text += output.substr(copied, at - copied)) += inputs[line] + "\n";
    middle += at < offset ? inputs[line].size() + 1 : 0;
    copied = at;
  }
  text += output.substr(copied);
  Halves halves{comparable(text.substr(0, middle), keeps_line_ends),
                comparable(text.substr(middle), keeps_line_ends)};
  if (!keeps_line_ends && halves.tail.starts_with('\n'))
    halves.head.erase(halves.head.find_last_not_of(" \t\r") + 1);
  return halves;
}

/// The end of what both heads share: the line in hand and one before it, as far as they are whole.
std::string context_of(std::string_view one, std::string_view other) {
  const auto shared =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  const std::size_t length = std::min<std::size_t>(shared, k_longest_context);
  std::string_view context = one.substr(one.size() - length);
  const auto starts_a_line = [&](std::string_view text) {
    return text.size() == length || text[text.size() - length - 1] == '\n';
  };
  bool is_whole = starts_a_line(one) && starts_a_line(other);
  for (; std::count(context.begin(), context.end(), '\n') > (is_whole ? 1 : 0); is_whole = true)
    context.remove_prefix(context.find('\n') + 1);
  while (!context.empty() && (context[0] & 0xC0) == 0x80) context.remove_prefix(1);
  return (is_whole || context.empty() ? "" : "...") + std::string(context);
}

}  // namespace

std::string excerpt_of(std::string_view text, std::size_t most, bool marks_spaces) {
  Strings lines;
  while (!text.empty() && lines.size() < most) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t spaces =
        marks_spaces ? std::min(line.size() - (line.find_last_not_of(' ') + 1), k_widest_line) : 0;
    lines.push_back(visible_line(line.substr(0, line.size() - spaces), k_widest_line));
    for (std::size_t i = 0; i < spaces; ++i) lines.back() += "·";
  }
  return join(lines, "\n");
}

std::string last_lines(const Sides& sides, std::size_t count) {
  const std::string screen =
      screen_of(sides.actual().output, sides.actual().reads, sides.expected().typed(), 0, true).tail;
  const std::vector<std::string_view> lines = split(trim_end(screen), '\n');
  const std::size_t begin = lines[lines.size() - std::min(count, lines.size())].data() - screen.data();
  return excerpt_of(trim_end(screen).substr(begin), count);
}

std::pair<std::string, std::string> excerpts_from(const Sides& sides, const FormatDifference& difference) {
  const bool shows_line_ends = difference.is_at_a_line_end;
  const reference::Transcript& expected = sides.expected();
  // Typed lines are shown on both sides or on neither.
  const Strings inputs = keeps_in_step(sides.actual()) ? expected.typed() : Strings{};
  Halves wanted =
      screen_of(expected.output, reads_of(expected), inputs, difference.expected_offset, shows_line_ends);
  Halves printed = screen_of(sides.actual().output, sides.actual().reads, inputs, difference.actual_offset,
                             shows_line_ends);
  const std::size_t same = compare_exactly(wanted.tail, printed.tail, false).expected_offset;
  const std::string context =
      context_of(wanted.head + wanted.tail.substr(0, same), printed.head + printed.tail.substr(0, same));
  const auto excerpt = [&](const Halves& side) {
    if (difference.kind == FindingKind::wording && context.starts_with("..."))
      return excerpt_of(side.head.substr(side.head.rfind('\n') + 1) + side.tail, k_lines_around,
                        shows_line_ends);
    return excerpt_of(context + side.tail.substr(same), k_lines_around, shows_line_ends);
  };
  return {excerpt(wanted), excerpt(printed)};
}

}  // namespace fourcheck
