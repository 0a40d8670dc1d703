#include "judge/parts.hpp"

#include <array>
#include <span>

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::array<std::string_view, k_part_count> k_part_names = {"the welcome",
                                                                     "the size prompts",
                                                                     "the other opening questions",
                                                                     "the board",
                                                                     "the lines that name the players",
                                                                     "the lines of a turn",
                                                                     "the move prompt",
                                                                     "the line for a win",
                                                                     "the line for a draw",
                                                                     "the question whether to play again",
                                                                     "the closing lines",
                                                                     "the error messages",
                                                                     "blank lines and stray text"};

/// A text that the lab prints, apart from the blank space around it.
class Wanted {
 public:
  Wanted(std::string_view whole, bool strict) : strict_(strict) {
    const std::string text = comparable(whole, strict);
    const std::size_t end = trim_end(text).size();
    const std::size_t begin = std::min(text.find_first_not_of('\n'), end);
    before = text.substr(0, begin);
    words = text.substr(begin, end - begin);
    after = text.substr(end);
  }

  /// Its line's own ending must follow. A line break after a prompt is left to `Part::between`.
  std::size_t find_in(std::string_view output, std::size_t from) const {
    const std::string_view ending =
        std::string_view(after).substr(0, std::min(after.find('\n'), after.size() - 1) + 1);
    for (auto at = output.find(words, from); at != std::string_view::npos; at = output.find(words, at + 1)) {
      const std::string_view rest = output.substr(at + words.size());
      if (rest.starts_with(ending) || (!strict_ && (rest.starts_with('\n') || trim(rest).empty()))) return at;
    }
    return std::string_view::npos;
  }

  std::string before;
  std::string words;
  std::string after;

 private:
  bool strict_;
};

/// Looks for each part's pieces in their own order.
class PartFinder {
 public:
  PartFinder(const Sides& sides, bool strict)
      : expected_(sides.expected()), output_(comparable(sides.actual().output, strict)), strict_(strict) {}

  /// Notes the piece's part as missed unless it follows that part's last piece.
  void look_for(const Piece& piece) {
    const auto part = static_cast<std::size_t>(piece.topic);
    if (missed[part]) return;
    const Wanted wanted(expected_.text(piece), strict_);
    if (wanted.words.empty()) return;
    const std::size_t at = wanted.find_in(output_, next_.at(part));
    missed[part] = at == std::string::npos;
    next_.at(part) = at + wanted.words.size();
  }

  /// Holds what lies between the pieces of the parts that were found against the lab's.
  bool has_right_gaps(std::span<const Piece> pieces, bool may_go_on) const {
    std::size_t from = 0;
    std::string gap;
    bool is_known = true;
    for (const Piece& piece : pieces) {
      if (piece.kind == PieceKind::input) continue;
      const Wanted wanted(expected_.text(piece), strict_);
      if (wanted.words.empty() || (missed & only(piece.topic)).any()) {
        gap += wanted.before + wanted.words + wanted.after;
        is_known = is_known && wanted.words.empty();
        continue;
      }
      const std::size_t at = wanted.find_in(output_, from);
      if (at == std::string::npos ||
          !fits(gap + wanted.before, std::string_view(output_).substr(from, at - from), is_known))
        return false;
      from = at + wanted.words.size();
      gap = wanted.after;
      is_known = true;
    }
    const std::string_view rest = std::string_view(output_).substr(from);
    return may_go_on || (strict_ ? fits(gap, rest, is_known) : fits(trim_end(gap), trim_end(rest), is_known));
  }

  Parts missed;

 private:
  /// Where a wrong part stands in the gap, only its blank lines can be told from that part.
  bool fits(std::string_view wanted, std::string_view printed, bool is_known) const {
    if (is_known) return comparable(wanted, strict_) == printed;
    return trim(printed).empty() || blank_lines_in(wanted) == blank_lines_in(printed);
  }

  static long blank_lines_in(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    if (lines.size() < 3) return 0;
    return std::count_if(lines.begin() + 1, lines.end() - 1,
                         [](std::string_view line) { return trim(line).empty(); });
  }

  const Transcript& expected_;
  std::string output_;
  bool strict_;
  std::array<std::size_t, k_part_count> next_{};
};

}  // namespace

std::string comparable(std::string_view text, bool strict) {
  if (strict) return std::string(text);
  std::string kept;
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    (kept += trim_end(text.substr(0, end))) += '\n';
    text.remove_prefix(end + 1);
  }
  return kept += text;
}

std::string_view name_of_part(Part part) {
  return k_part_names.at(static_cast<std::size_t>(part));
}

Strings format_cases_for(Parts parts) {
  Strings names;
  for (std::size_t part = 0; part < k_part_count; ++part) {
    if (parts[part]) names.emplace_back(k_part_names.at(part));
  }
  names.emplace_back(k_exact_text_case);
  return names;
}

Parts parts_in(const Session& game) {
  Parts parts = only(Part::between);
  for (const Piece& piece : game.transcript().pieces) {
    if (!trim(game.transcript().text(piece)).empty()) parts |= only(piece.topic);
  }
  return parts;
}

Parts wrong_parts(const Sides& sides, bool strict) {
  std::span pieces(sides.expected().pieces);
  const bool is_open = sides.may_go_on();
  // A program that takes in all its input at once need not print the last prompt.
  if (is_open) pieces = pieces.first(pieces.size() - 1);
  PartFinder finder(sides, strict);
  for (const Piece& piece : pieces) {
    if (piece.kind != PieceKind::input) finder.look_for(piece);
  }
  // What stands in place of a board that is left out is part of that slip.
  if (sides.dialect.hides_boards) return finder.missed;
  const bool blames_gaps = finder.missed.none() || !finder.has_right_gaps(pieces, is_open);
  return blames_gaps ? finder.missed | only(Part::between) : finder.missed;
}

bool holds_text(std::string_view output, std::string_view text, bool strict) {
  return Wanted(text, strict).find_in(comparable(output, strict), 0) != std::string_view::npos;
}

}  // namespace fourcheck
