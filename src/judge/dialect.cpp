#include "judge/dialect.hpp"

#include "judge/words.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// A number this large is as bad a column in any dialect, and one more might not fit the language's integers.
constexpr long long k_largest_column_shifted = 100'000;

/// The number of typed lines before the first move; nothing if the game does not get so far.
std::optional<std::size_t> lines_for_the_setup(const Session& game) {
  const Opening opening = opening_of(game.lab(), game.transcript().inputs);
  if (!opening.is_whole) return std::nullopt;
  return opening.lines - (game.transcript().has_command_line ? 1 : 0);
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
    Question& rows = *lab.dialogue.question(Subject::rows);
    Question& columns = *lab.dialogue.question(Subject::columns);
    std::swap(rows, columns);
    std::swap(rows.subject, columns.subject);
  }
  Transcript own{
      .inputs = own_lines(game, dialect), .pieces = {}, .has_command_line = lab.dialogue.takes_arguments()};
  Session said(lab);
  const auto copy_new_pieces = [&] {
    while (own.pieces.size() < said.transcript().pieces.size()) {
      Piece& piece = own.pieces.emplace_back(said.transcript().pieces[own.pieces.size()]);
      std::string text(piece.kind == PieceKind::input ? "" : said.transcript().text(piece));
      if (piece.kind == PieceKind::board) {
        text = draw_board(said.board(), said.rules(), lab.dialogue.board, dialect);
      } else if (dialect.renames_chips) {
        text = with_own_chips(text, said.rules(), dialect);
      }
      // The texts of `lab` end with this function.
      const bool is_reworded =
          dialect.renames_chips ||
          (dialect.asks_width_first && piece.topic != Topic::move_prompt && piece.kind != PieceKind::ending);
      piece.wording = is_reworded ? "" : game.transcript().pieces.at(own.pieces.size() - 1).wording;
      piece.offset = own.output.size();
      piece.length = text.size();
      own.output += text;
    }
  };
  copy_new_pieces();
  for (const std::string& line : game.transcript().inputs) {
    said.type(line);
    copy_new_pieces();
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

  const auto words = [&](std::string_view text) { return for_either_player(words_in(text), game.rules()); };
  const std::size_t typed_at = reads.empty() ? 0 : reads.back();
  const std::string_view last =
      prompt_in(std::string_view(outcome.output).substr(std::min(typed_at, outcome.output.size())));
  if (game.result() != Result::unfinished && game.is_over() && outcome.wanted_more_input &&
      !dialect.closing_question.empty() && words(last) == words(dialect.closing_question)) {
    outcome.output.resize(outcome.output.size() - last.size());
    outcome.wanted_more_input = false;
  }
  return outcome;
}

}  // namespace

Strings own_lines(const Session& game, const Dialect& dialect) {
  const Strings& inputs = game.transcript().inputs;
  const Size size = game.facts().size;
  Strings lines = dialect.swaps_sides && size.cells() > 0
                      ? with_size(game.lab(), inputs, {size.columns, size.rows})
                      : inputs;
  if (dialect.column_shift == 0) return lines;
  Session so_far(game.lab());
  for (std::size_t i = 0; i < lines.size(); so_far.type(inputs[i++])) {
    if (so_far.stage() != Stage::move || so_far.question()->is_an_exit(inputs[i])) continue;
    const std::optional<long long> column = parse_integer(inputs[i]);
    if (column && std::abs(*column) < k_largest_column_shifted)
      lines[i] = std::to_string(*column + dialect.column_shift);
  }
  return lines;
}

Job job_to_play(const Session& game, const Dialect& dialect, Limits limits, Deadline deadline) {
  Job job{.limits = limits, .deadline = deadline};
  if (game.transcript().has_command_line) job.arguments = split_command_line(own_lines(game, dialect).at(0));
  for (const std::string& line : lines_to_type(game, dialect)) (job.input += line) += '\n';
  return job;
}

Strings lines_to_type(const Session& game, const Dialect& dialect) {
  Strings lines = own_lines(game, dialect);
  if (game.transcript().has_command_line && !lines.empty()) lines.erase(lines.begin());
  if (const auto sizes = dialect.answers_after_the_sizes.empty() ? std::nullopt : lines_for_the_setup(game)) {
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
  const std::optional<std::size_t> sizes = lines_for_the_setup(game);
  std::vector<std::size_t> lines(first + (sizes ? dialect.answers_after_the_sizes.size() : 0));
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = i < first ? i : i + sizes.value_or(0);
  return lines;
}

std::string draw_board(const Board& board, Rules rules, const BoardStyle& style, const Dialect& dialect) {
  if (dialect.hides_boards) return "";
  if (dialect.shifts_labels) rules.first_column += dialect.column_shift;
  const BoardPicture picture(board, style, rules);
  std::string text;
  std::size_t copied = 0;
  for (int row = board.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < board.columns(); ++column) {
      const int player = board.at({dialect.prints_bottom_row_first ? board.rows() - 1 - row : row, column});
      const std::size_t at = picture.offset_of({row, column});
      text.append(picture.text(), copied, at - copied);
      text += dialect.has_own_symbols() ? dialect.symbols.at(player) : std::string(1, rules.symbol(player));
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
