#include "judge/cut.hpp"

#include <array>
#include <utility>

#include "judge/boards.hpp"
#include "judge/words.hpp"

namespace fourcheck {
namespace {

using namespace reference;

Stop stop_of(const Outcome& outcome) {
  return outcome.wanted_more_input ? Stop::asks : outcome.saw_end_of_input ? Stop::runs_out : Stop::ends;
}

/// What a run is given before it prints anything.
Strings command_line_of(const Transcript& transcript) {
  return transcript.has_command_line && !transcript.inputs.empty() ? Strings{transcript.inputs[0]}
                                                                   : Strings{};
}

Turns cut_at_reads(const Transcript& transcript, const Outcome& outcome) {
  const Strings inputs = transcript.typed();
  Turns turns{.stop = stop_of(outcome)};
  const std::size_t taken = std::min(outcome.reads.size(), inputs.size());
  for (std::size_t line = 0, from = 0; line <= taken; ++line) {
    const std::size_t size = outcome.output.size();
    const std::size_t to = line < taken ? std::clamp(outcome.reads[line], from, size) : size;
    turns.all.push_back({line > 0 ? Strings{inputs[line - 1]} : command_line_of(transcript),
                         outcome.output.substr(from, to - from)});
    from = to;
  }
  return turns;
}

/// The lines that lead to one board or ending: bad ones, then the one that is taken. A last one may lead to
/// neither.
struct Leg {
  Strings typed;
  bool has_errors = false;
  bool has_board = false;  ///< With a new position on it.
  bool has_ending = false;
};

std::vector<Leg> legs_of(const Transcript& transcript) {
  std::vector<Leg> legs = {{command_line_of(transcript)}};
  int shown = -1;
  for (const Piece& piece : transcript.pieces) {
    if (piece.kind == PieceKind::input && (legs.back().has_board || legs.back().has_ending))
      legs.emplace_back();
    if (piece.kind == PieceKind::input) legs.back().typed.emplace_back(transcript.text(piece));
    legs.back().has_errors |= piece.kind == PieceKind::error;
    legs.back().has_board |=
        piece.kind == PieceKind::board && std::exchange(shown, piece.moves_made) != piece.moves_made;
    legs.back().has_ending |= piece.kind == PieceKind::ending;
  }
  return legs;
}

class BoardCutter {
 public:
  BoardCutter(const Session& game, const Outcome& outcome, const Dialect& dialect)
      : game_(game), rules_(game.rules()), stop_(stop_of(outcome)) {
    BoardFinder finder(game, dialect);
    text_ = finder.legible(outcome.output);
    masked_ = masked(text_);
    if (game.board().rows() > 0 || game.facts().game > 1)
      boards_ = finder.all_in(text_, game.facts().size.rows);
    // A board may be printed again, and the empty one may be left out.
    const auto is_a_copy = [](const SeenBoard& a, const SeenBoard& b) { return a.rows == b.rows; };
    boards_.erase(std::unique(boards_.begin(), boards_.end(), is_a_copy), boards_.end());
    if (!can_read_the_labs_boards(finder, dialect)) find_exact_boards();
    if (boards_.empty() || has(join(boards_[0].rows, ""), rules_.chips[0])) boards_.emplace(boards_.begin());
    learn_prompt();
  }

  Turns run() const {
    std::vector<Leg> legs = legs_of(game_.transcript());
    Turns turns{.stop = stop_};
    std::size_t next_board = 0;
    for (std::size_t step = 0, from = 0; step < legs.size(); ++step) {
      const bool lacks_a_board =
          legs[step].has_ending && !legs[step].has_board && !has_last_board(next_board);
      const std::size_t board = lacks_a_board ? next_board - 1 : next_board++;
      const std::size_t after_board = board < boards_.size() ? std::max(boards_[board].end, from) : from;
      std::optional<std::size_t> to;
      if (step + 1 < legs.size()) {
        to = end_of_turn(board, after_board, legs[step], legs[step + 1]);
      } else if (stop_ != Stop::asks) {
        to = end_of_last_turn(after_board, legs[step]);
        if (to) turns.stop = Stop::asks;
      }
      turns.all.push_back(
          {std::move(legs[step].typed), text_.substr(from, to.value_or(text_.size()) - from)});
      if (!to) break;
      from = *to;
    }
    return turns;
  }

 private:
  bool can_read_the_labs_boards(BoardFinder& finder, const Dialect& dialect) const {
    const Size size = game_.facts().size;
    if (size.cells() == 0) return true;
    return std::ranges::all_of(std::array{Board(size), game_.board()}, [&](const Board& board) {
      const std::string picture = draw_board(board, rules_, game_.lab().dialogue.board, dialect);
      return board.rows() == 0 || finder.look(finder.legible(picture), rows_of(board, rules_)).is_right;
    });
  }

  /// As far as they are the lab's.
  void find_exact_boards() {
    boards_.clear();
    std::size_t from = 0;
    for (const Piece& piece : game_.transcript().pieces) {
      const Strings picture = {std::string(game_.transcript().text(piece))};
      if (piece.kind != PieceKind::board || (!boards_.empty() && boards_.back().rows == picture)) continue;
      const auto place = find_lines(std::string_view(text_).substr(from), picture[0]);
      if (!place) return;
      boards_.push_back({picture, from + place->first, from + place->second});
      from = boards_.back().end;
    }
  }

  /// Whether the board at this place is a game's last, and not the next game's first.
  bool has_last_board(std::size_t board) const {
    return board < boards_.size() && has(join(boards_[board].rows, ""), rules_.chips[0]);
  }

  /// The same for both players, and as long as before.
  std::string masked(std::string text) const {
    for (char& c : text) c = is_digit(c) || has(rules_.chips, lower(c)) ? '#' : lower(c);
    return text;
  }

  /// The lab's for a move and for another game, or else the last words before the first move's board.
  void learn_prompt() {
    bool is_found = false;
    std::string heading;
    for (const Piece& piece : game_.transcript().pieces) {
      if (piece.kind == PieceKind::banner && piece.topic == Topic::board && piece.moves_made == 1)
        heading = masked(std::string(trim(game_.transcript().text(piece))));
      if (piece.kind != PieceKind::prompt || piece.topic < Topic::move_prompt) continue;
      std::string prompt = masked(std::string(trim(game_.transcript().text(piece))));
      if (has(prompts_, prompt)) continue;
      is_found |= piece.topic == Topic::move_prompt && contains(masked_, prompt);
      prompts_.push_back(std::move(prompt));
    }
    if (is_found || boards_.size() < 2) return;
    // Each player's prompt may have that player's name.
    for (std::size_t move = 1; move <= 2 && move < boards_.size(); ++move) {
      const std::size_t from = boards_[move - 1].end;
      std::string prompt;
      for (const std::string_view line :
           split(std::string_view(masked_).substr(from, boards_[move].begin - from), '\n')) {
        if (std::any_of(line.begin(), line.end(), is_letter)) prompt = trim(line);
      }
      // Numbers over the columns stand on the prompt's line, and are no part of it. Nor is a board's heading.
      if (prompt.ends_with("# # #")) prompt.erase(prompt.find_last_not_of("# ") + 1);
      if (prompt.ends_with(heading)) prompt = trim(prompt.substr(0, prompt.size() - heading.size()));
      prompts_.push_back(std::move(prompt));
    }
  }

  std::optional<std::size_t> after_prompt(std::size_t from, std::size_t to) const {
    std::optional<std::size_t> first;
    for (const std::string& prompt : prompts_) {
      const std::size_t at = std::string_view(masked_).substr(0, to).find(prompt, from);
      if (at != std::string::npos && !prompt.empty())
        first = std::min(first.value_or(to), at + prompt.size());
    }
    return first;
  }

  /// Nothing if the program did not go on to the next leg.
  std::optional<std::size_t> end_of_turn(std::size_t step, std::size_t after_board, const Leg& leg,
                                         const Leg& next) const {
    if (step >= boards_.size()) return std::nullopt;
    const bool has_next_board = step + 1 < boards_.size();
    const std::size_t next_board = has_next_board ? boards_[step + 1].begin : text_.size();
    if (const auto end = after_prompt(after_board, next_board)) return end;
    if (!has_next_board && stop_ == Stop::ends) return std::nullopt;
    const bool speaks_first =
        next.has_errors || (next.has_ending && game_.lab().dialogue.ends_with_the_board());
    return speaks_first && !leg.has_ending ? after_board : next_board;
  }

  /// After the prompt for a line that never came, if there is one.
  std::optional<std::size_t> end_of_last_turn(std::size_t after_board, const Leg& leg) const {
    std::optional<std::size_t> end = after_board;
    for (std::size_t prompts = leg.has_board || leg.has_ending ? 1 : leg.typed.size(); end && prompts > 0;
         --prompts)
      end = after_prompt(*end, text_.size());
    // A prompt before the ending is only a slip of format, unless the program waited at it.
    const bool waited = !game_.is_over() || stop_ == Stop::runs_out ||
                        (end && trim(std::string_view(text_).substr(*end)).empty());
    return waited && end != after_board ? end : std::nullopt;
  }

  const Session& game_;
  const Rules& rules_;
  Stop stop_;
  std::string text_;
  std::string masked_;
  std::vector<SeenBoard> boards_;  ///< One for each step.
  Strings prompts_;
};

}  // namespace

bool keeps_in_step(const Outcome& outcome) {
  const std::vector<std::size_t>& reads = outcome.reads;
  return !reads.empty() && !outcome.saw_end_of_input &&
         std::adjacent_find(reads.begin(), reads.end(), std::greater_equal()) == reads.end();
}

Turns cut(const Session& game, const Outcome& outcome, const Dialect& dialect) {
  const bool has_only_arguments = game.transcript().has_command_line && game.transcript().inputs.size() == 1;
  return keeps_in_step(outcome) || dialect.hides_boards || has_only_arguments
             ? cut_at_reads(game.transcript(), outcome)
             : BoardCutter(game, outcome, dialect).run();
}

}  // namespace fourcheck
