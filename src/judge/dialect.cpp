#include "judge/dialect.hpp"

#include "judge/words.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// A number this large is as bad a column in any dialect, and one more might not fit the language's integers.
constexpr long long k_largest_column_shifted = 100'000;

/// The number of lines up to the first board; nothing if the game does not get so far.
std::optional<std::size_t> lines_for_the_sizes(const Session& game) {
  for (const Piece& piece : game.transcript().pieces) {
    if (piece.kind == PieceKind::board) return piece.lines_typed;
  }
  return std::nullopt;
}

Strings own_lines(const Session& game, const Dialect& dialect) {
  Strings lines = game.transcript().inputs;
  const std::optional<std::size_t> sizes = lines_for_the_sizes(game);
  if (!sizes) return lines;
  if (dialect.swaps_sides) {
    // Both sides have the same limits, so the refused lines can stay where they are.
    const auto is_the_height = [&](const std::string& line) {
      return parse_integer(line) == game.board().rows();
    };
    std::swap(*std::find_if(lines.begin(), lines.end(), is_the_height), lines[*sizes - 1]);
  }
  for (std::size_t i = *sizes; dialect.column_shift != 0 && i < lines.size(); ++i) {
    const std::optional<long long> column = parse_integer(lines[i]);
    if (column && std::abs(*column) < k_largest_column_shifted)
      lines[i] = std::to_string(*column + dialect.column_shift);
  }
  return lines;
}

std::string with_own_chips(std::string_view text, const Rules& rules, const Dialect& dialect) {
  std::string renamed;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool stands_alone =
        (i == 0 || !is_word_byte(text[i - 1])) && (i + 1 == text.size() || !is_word_byte(text[i + 1]));
    const bool is_chip = stands_alone && has(rules.chips, text[i]);
    renamed += is_chip ? dialect.symbols.at(text[i] == rules.chips[0] ? 1 : 2) : text.substr(i, 1);
  }
  return renamed;
}

Transcript own_transcript(const Session& game, const Dialect& dialect) {
  Lab lab = game.lab();
  if (dialect.asks_width_first) {
    std::swap(lab.dialogue.height_prompt, lab.dialogue.width_prompt);
    std::swap(lab.dialogue.height_name, lab.dialogue.width_name);
  }
  const Session said = play(lab, game.transcript().inputs);
  Transcript own{.inputs = own_lines(game, dialect), .pieces = said.transcript().pieces};
  Board board(game.board().size());
  for (Piece& piece : own.pieces) {
    std::string text(piece.kind == PieceKind::input ? "" : said.transcript().text(piece));
    if (piece.kind == PieceKind::board) {
      if (piece.moves_made > 0)
        board.insert_chip(game.moves()[piece.moves_made - 1].column, board.player_to_move());
      text = draw_board(board, lab, dialect);
    } else if (dialect.renames_chips) {
      text = with_own_chips(text, lab.rules, dialect);
    }
    piece.offset = own.output.size();
    piece.length = text.size();
    own.output += text;
  }
  return own;
}

Outcome without_questions(const Session& game, Outcome outcome, const Dialect& dialect) {
  std::vector<std::size_t>& reads = outcome.reads;
  if (const auto twice = std::ranges::adjacent_find(reads); dialect.reads_ahead && twice != reads.end())
    reads.erase(twice);
  const std::vector<std::size_t> extra = extra_lines(game, dialect);
  for (std::size_t i = extra.size(); i-- > 0;) {
    if (extra[i] >= reads.size()) continue;
    const std::size_t end = reads[extra[i]];
    reads.erase(reads.begin() + static_cast<long>(extra[i]));
    const std::string question = i < dialect.questions.size() ? dialect.questions[i] : "";
    if (end > outcome.output.size() || !std::string_view(outcome.output).substr(0, end).ends_with(question))
      continue;
    outcome.output.erase(end - question.size(), question.size());
    for (std::size_t& read : reads) read -= read >= end ? question.size() : 0;
  }

  const auto words = [&](std::string_view text) {
    return for_either_player(words_in(text), game.lab().rules);
  };
  const std::size_t typed_at = reads.empty() ? 0 : reads.back();
  const std::string_view last =
      prompt_in(std::string_view(outcome.output).substr(std::min(typed_at, outcome.output.size())));
  if (game.result() != Result::unfinished && outcome.wanted_more_input && !dialect.closing_question.empty() &&
      words(last) == words(dialect.closing_question)) {
    outcome.output.resize(outcome.output.size() - last.size());
    outcome.wanted_more_input = false;
  }
  return outcome;
}

}  // namespace

Strings lines_to_type(const Session& game, const Dialect& dialect) {
  Strings lines = own_lines(game, dialect);
  if (const std::optional<std::size_t> sizes = lines_for_the_sizes(game)) {
    lines.insert(lines.begin() + static_cast<long>(*sizes), dialect.answers_after_the_sizes.begin(),
                 dialect.answers_after_the_sizes.end());
  }
  lines.insert(lines.begin(), dialect.answers_at_the_start.begin(), dialect.answers_at_the_start.end());
  if (dialect.reads_ahead)
    lines.push_back(std::to_string(game.lab().rules.first_column + dialect.column_shift));
  return lines;
}

std::vector<std::size_t> extra_lines(const Session& game, const Dialect& dialect) {
  const std::size_t first = dialect.answers_at_the_start.size();
  const std::optional<std::size_t> sizes = lines_for_the_sizes(game);
  std::vector<std::size_t> lines(first + (sizes ? dialect.answers_after_the_sizes.size() : 0));
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = i < first ? i : i + sizes.value_or(0);
  return lines;
}

std::string draw_board(const Board& board, Lab lab, const Dialect& dialect) {
  if (dialect.hides_boards) return "";
  if (dialect.shifts_labels) lab.rules.first_column += dialect.column_shift;
  const BoardPicture picture(board, lab);
  std::string text;
  std::size_t copied = 0;
  for (int row = board.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < board.columns(); ++column) {
      const int player = board.at({dialect.prints_bottom_row_first ? board.rows() - 1 - row : row, column});
      const std::size_t at = picture.offset_of({row, column});
      text.append(picture.text(), copied, at - copied);
      text +=
          dialect.has_own_symbols() ? dialect.symbols.at(player) : std::string(1, lab.rules.symbol(player));
      copied = at + 1;
    }
  }
  return text.append(picture.text(), copied);
}

std::string_view prompt_in(std::string_view text) {
  std::size_t begin = text.size();
  for (const std::string_view line : split(text, '\n')) {
    if (has_words(line)) begin = line.data() - text.data();
  }
  return text.substr(begin);
}

Sides::Sides(const Session& game, const Outcome& outcome, const Dialect& dialect)
    : game(game), dialect(dialect), outcome_(outcome) {
  if (dialect == Dialect{}) return;
  expected_ = own_transcript(game, dialect);
  actual_ = without_questions(game, outcome, dialect);
}

}  // namespace fourcheck
