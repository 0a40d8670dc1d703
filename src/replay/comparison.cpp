#include "replay/comparison.hpp"

#include "grading/single_game.hpp"

namespace fourcheck {
namespace {

/// A report keeps 32 KB of output; this leaves room for a program that prints more than the lab does.
constexpr std::size_t k_longest_whole_output = 24 * k_kilobyte;

/// The first line that differs by more than the spaces at its end, or else the first byte that differs.
std::size_t offset_of_difference(std::string_view expected, std::string_view output) {
  const std::vector<std::string_view> printed = split_lines(output);
  std::size_t number = 0;
  for (const std::string_view line : split_lines(expected)) {
    const std::string_view other = number < printed.size() ? printed[number] : "";
    ++number;
    if (trim_end(line) == trim_end(other)) continue;
    return line.data() - expected.data() +
           (std::mismatch(line.begin(), line.end(), other.begin(), other.end()).first - line.begin());
  }
  return std::mismatch(expected.begin(), expected.end(), output.begin(), output.end()).first -
         expected.begin();
}

int step_where_text_differs(const Game& game, std::string_view output) {
  const reference::Session session = reference::play(game.spec->lab, game.inputs);
  const std::size_t offset = offset_of_difference(session.transcript().output, output);
  int step = 0;
  for (const reference::Piece& piece : session.transcript().pieces) {
    if (piece.offset <= offset) step = piece.moves_made;
  }
  return step;
}

}  // namespace

void run_against(Game& game, const Built& program) {
  const PlayedGame played = play_single_game(program, *game.spec, game.inputs);
  PrintedGame printed = read_printed_game(game.spec->lab, game.inputs, played.outcome.output);
  const int last_step = Timeline(game.spec->lab, game.inputs).last_step();
  int step = printed.difference ? printed.difference->step : last_step;
  if (played.judgement.logic.lapse != Lapse::none) step = std::min(played.judgement.logic.move, last_step);
  if (played.judgement.verdict == Verdict::wrong_format)
    step = step_where_text_differs(game, played.outcome.output);

  printed.difference.reset();
  if (played.judgement.verdict != Verdict::pass) printed.difference = {step, played.message};
  game.printed = std::move(printed);
  game.remark.clear();
  game.marks.clear();
}

void add_reported_output(Game& game, std::optional<FindingKind> kind, const std::string& output) {
  // Output that the report had to cut would look like a program that stops early.
  if (reference::play(game.spec->lab, game.inputs).transcript().output.size() > k_longest_whole_output)
    return;
  // A report spells control characters out.
  std::string bytes = reference::fill_in(reference::fill_in(output, "\\r", "\r"), "\\t", "\t");
  bytes = reference::fill_in(bytes, "\\x1b", "\x1b");
  PrintedGame printed = read_printed_game(game.spec->lab, game.inputs, bytes);
  if (kind == FindingKind::wording || kind == FindingKind::spacing || kind == FindingKind::input_validation) {
    printed.difference = {step_where_text_differs(game, bytes)};
  }
  if (printed.difference) printed.difference = {printed.difference->step, game.remark};
  game.printed = std::move(printed);
}

}  // namespace fourcheck
