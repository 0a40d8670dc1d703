#include "judge/excerpt.hpp"

#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_widest_line = 160;
constexpr std::size_t k_lines_before = 1;
constexpr std::size_t k_lines_around = 5;
constexpr std::size_t k_most_lines = 32;

std::vector<std::size_t> reads_of(const reference::Transcript& transcript) {
  std::vector<std::size_t> reads;
  for (const reference::Piece& piece : transcript.pieces) {
    if (piece.kind == reference::PieceKind::input) reads.push_back(piece.offset);
  }
  return reads;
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

Screen::Screen(const reference::Transcript& transcript)
    : Screen(transcript.output, reads_of(transcript), transcript.inputs) {}

Screen::Screen(const Outcome& outcome, const Strings& inputs)
    : Screen(outcome.output, outcome.reads, inputs) {}

Screen::Screen(std::string_view output, const std::vector<std::size_t>& reads, const Strings& inputs) {
  std::size_t copied = 0;
  for (std::size_t line = 0; line < std::min(reads.size(), inputs.size()); ++line) {
    const std::size_t at = std::clamp(reads[line], copied, output.size());
    text_ += output.substr(copied, at - copied);
    copied = at;
    last_typed_at_ = text_.size();
    text_ += inputs[line] + "\n";
    typed_.emplace_back(at, inputs[line].size() + 1);
  }
  text_ += output.substr(copied);
}

std::size_t Screen::start_of_line(std::size_t at, std::size_t lines_before) const {
  for (std::size_t line = 0; line <= lines_before; ++line) {
    if (line > 0 && at > 0) --at;
    at = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
  }
  return at;
}

std::string Screen::around(std::size_t offset) const {
  std::size_t at = offset;
  for (const auto& [position, size] : typed_) at += position < offset ? size : 0;
  return excerpt_of(std::string_view(text_).substr(start_of_line(std::min(at, text_.size()), k_lines_before)),
                    k_lines_around, true);
}

std::string Screen::last_lines(std::size_t count) const {
  const std::size_t end = trim_end(text_).size();
  return excerpt_of(std::string_view(text_).substr(0, end).substr(start_of_line(end, count - 1)), count);
}

std::string Screen::since_last_input() const {
  return excerpt_of(trim_end(std::string_view(text_).substr(start_of_line(last_typed_at_, 0))), k_most_lines);
}

}  // namespace fourcheck
