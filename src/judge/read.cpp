// Other spacing, frames and words are tolerated. Every cell of every board must be right, and so must the
// time and the sense of each error message and of the ending.
#include "judge/read.hpp"

#include <optional>
#include <utility>

#include "judge/boards.hpp"
#include "judge/routine.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_most_lines_said = 3;
constexpr std::size_t k_longest_text_kept = 2000;
/// A runaway program's "board" can have any size.
constexpr std::size_t k_most_extra_cells_a_side = 30;

/// One turn, taken apart.
struct Heard {
  const Due& due;
  Stop stop = Stop::asks;
  Sight sight{};
  Strings lines{};      ///< The words of each line outside the board.
  Strings own_lines{};  ///< Those that are not the lab's routine for this turn.
  Announcement ending{};
  Strings news{};  ///< The lines that announce something, as printed.
  std::string text{};
  int line = 0;  ///< Where it starts in a pasted text.
  int board_line = 0;
  int ending_line = 0;
  std::string bare_prompt{};  ///< Its last line, if that has no words.
  bool starts_anew = false;   ///< An empty board follows the last one of the game.

  bool shows_a_board() const { return !sight.board.rows.empty(); }
  bool asks() const { return stop == Stop::asks; }
  bool has_stopped() const { return stop == Stop::ends || stop == Stop::unknown; }
};

class TurnReader {
 public:
  TurnReader(const Session& game, const Dialect& dialect)
      : run_(game),
        game_(game.lab()),
        rules_(game_.rules()),
        dialect_(dialect),
        finder_(std::in_place, game_, dialect),
        routine_(game_) {}

  Reading run(const Turns& turns) {
    LogicReading& logic = reading_.logic;
    Dues dues(game_, run_.transcript().inputs);
    for (std::size_t i = 0; i < turns.all.size(); ++i) {
      const Due due = dues.after(turns.all[i].typed.size());
      follow_board(due);
      const Heard heard = hear(turns.all[i], due, i + 1 < turns.all.size() ? Stop::asks : turns.stop);
      if (due.has_board || due.is_over) record(heard);
      if (logic.lapse == Lapse::none) logic = judge(heard);
      if (logic.may_be_cut && heard.stop == Stop::unknown) logic.lapse = Lapse::none;
      if (due.refusals.empty() && !due.is_over && !heard.ending.is_ending()) routine_.learn(heard.lines, due);
      if (!heard.lines.empty()) prompt_ = heard.lines.back();
      if (due.refusals.empty()) question_ = prompt_;
      bare_prompt_ = heard.bare_prompt;
    }
    return std::move(reading_);
  }

 private:
  char& cell_of_move(Strings& board, int move) const {
    const Cell cell = game_.moves()[move - 1];
    return board[board.size() - 1 - cell.row][cell.column];
  }

  void follow_board(const Due& due) {
    if (game_.board().rows() == 0) return board_.clear();
    if (!due.has_board && !due.is_over) return;
    if (due.moves > 0 && !board_.empty()) {
      cell_of_move(board_, due.moves) = rules_.symbol(2 - due.moves % 2);
      return;
    }
    board_ = rows_of(game_.board(), rules_);
    finder_.emplace(game_, dialect_);
    reading_.steps.clear();
  }

  /// A spec can draw boards that the finder cannot read, such as blanks without walls. Those must be exact.
  Sight look(const std::string& text, const Due& due) {
    Sight sight = finder_->look(text, board_);
    if (sight.is_right || !due.has_board) return sight;
    const std::string picture = draw_board(game_.board(), rules_, game_.lab().dialogue.board, dialect_);
    const std::optional<std::pair<std::size_t, std::size_t>> place = find_lines(text, picture);
    if (!place || finder_->look(due.text, board_).is_right) return sight;
    return {{board_, place->first, place->second}, true};
  }

  Heard hear(const Turn& turn, const Due& due, Stop stop) {
    Heard heard{.due = due, .stop = stop, .line = turn.line};
    std::string text = heard.text = finder_->legible(turn.printed);
    if (due.has_board || due.is_over || (!due.refusals.empty() && !game_.is_over() && !due.asks_again))
      heard.sight = look(text, due);
    const SeenBoard& board = heard.sight.board;
    heard.board_line = turn.line + static_cast<int>(std::count(text.data(), text.data() + board.begin, '\n'));
    if (heard.sight.is_right)
      std::replace_if(
          text.data() + board.begin, text.data() + board.end, [](char c) { return c != '\n'; }, ' ');

    if (due.is_over && heard.sight.is_followed_by_another)
      heard.starts_anew =
          finder_->look(text.substr(board.end), rows_of(Board(game_.board().size()), rules_)).is_right;
    if (const std::string_view last = trim(text).substr(trim(text).rfind('\n') + 1); !has_words(last))
      heard.bare_prompt = last;

    // The first turns may explain the rules, and a prompt may say anything.
    const bool is_early = due.moves <= k_routine_moves && (heard.asks() || stop == Stop::unknown);
    int number = turn.line - 1;
    std::optional<Phrasebook> phrases;
    for (const std::string_view printed : split(text, '\n')) {
      ++number;
      if (!has_words(printed)) continue;
      const std::string& line = heard.lines.emplace_back(words_in(printed));
      if (due.moves == 0 && contains(line, " player 0 ")) first_player_ = 0;
      if (due.has_among_its_talk(line)) continue;
      heard.own_lines.push_back(line);
      if (due.moves == 0 || routine_.was_said(line)) continue;
      const bool is_routine = is_early || routine_.is_usual(line);
      if (!phrases) phrases.emplace(game_.lab(), game_.facts());
      phrases->read_ending(line, is_routine, first_player_, heard.ending);
      if (!heard.ending.is_ending() && (!due.is_over || is_routine)) continue;
      if (heard.news.empty()) heard.ending_line = number;
      if (heard.news.size() < k_most_lines_said) heard.news.push_back(visible_line(trim(printed)));
    }
    return heard;
  }

  void record(const Heard& heard) {
    ShownStep& step = reading_.steps.emplace_back(
        ShownStep{heard.sight.is_right || (!heard.due.has_board && !heard.shows_a_board())});
    saw_a_board_ |= heard.sight.is_right;
    const std::size_t longest = std::max(board_.size(), board_[0].size()) + k_most_extra_cells_a_side;
    for (const std::string& row : heard.sight.board.rows) {
      if (!step.has_right_board && step.other_board.size() < longest)
        step.other_board.push_back(row.substr(0, longest));
    }
    Strings said = heard.news;
    if (heard.due.is_over && heard.asks() && game_.is_over()) said.emplace_back("It asks for more input.");
    step.said = join(said, " ");
  }

  LogicReading judge(const Heard& heard) {
    const Due& due = heard.due;
    LogicReading found{.move = due.moves, .lines = due.lines, .named_player = heard.ending.player};
    if (!due.refusals.empty()) bad_line_ = due.refusals.back().first;
    found.lapse = lapse_in_board(heard, found);
    if (found.lapse == Lapse::none) found.lapse = lapse_in_errors(heard, found);
    if (found.lapse == Lapse::none && asks_the_next_question(heard)) found.lapse = Lapse::takes_bad_input;
    if (found.lapse == Lapse::none && skips_the_question(heard))
      found.lapse = bad_line_ ? Lapse::takes_bad_input : Lapse::skips_question;
    if (found.lapse == Lapse::none)
      found.lapse = due.is_over       ? lapse_in_ending(heard)
                    : game_.is_over() ? lapse_in_leaving(heard)
                                      : lapse_in_going_on(heard);
    if (found.lapse == Lapse::none && due.asks_again && heard.stop == Stop::ends)
      stop_before_next_game(found);
    if (!found.bad_line) found.bad_line = bad_line_;
    if ((due.has_board && heard.sight.is_right) || due.is_over) bad_line_.reset(), has_complained_ = false;

    const bool is_unfinished = found.lapse == Lapse::stops_early || found.lapse == Lapse::silent_ending ||
                               found.lapse == Lapse::unreadable_ending ||
                               found.lapse == Lapse::silent_on_bad_input ||
                               (found.lapse == Lapse::takes_bad_input && found.board.empty());
    found.may_be_cut = heard.has_stopped() && (found.may_be_cut || is_unfinished);
    if (found.lapse == Lapse::none) return found;
    const bool is_in_the_ending = found.lapse >= Lapse::false_win;
    found.said = trim(std::string_view(heard.text)
                          .substr(is_in_the_ending && !game_.lab().dialogue.ends_with_the_board()
                                      ? heard.sight.board.end
                                      : 0,
                                  k_longest_text_kept));
    if (heard.line > 0) {
      const int last_row = heard.board_line + static_cast<int>(heard.sight.board.rows.size()) - 1;
      found.line = !found.board.empty()    ? heard.board_line
                   : heard.ending_line > 0 ? heard.ending_line
                   : is_in_the_ending      ? std::max(last_row, heard.line)
                                           : heard.line;
    }
    return found;
  }

  Lapse lapse_in_board(const Heard& heard, LogicReading& found) {
    const Due& due = heard.due;
    const Sight& sight = heard.sight;
    if (sight.is_right && (!sight.is_followed_by_another || due.is_over)) return Lapse::none;
    if (!heard.shows_a_board()) {
      has_complained_ |= due.refusals.empty() && due.lines > 0 && !due.is_over && complains(heard);
      // Leaving out the empty board or the last one is a matter of format, and a wrong ending says more.
      if (!due.has_board || dialect_.hides_boards || heard.ending.is_ending() ||
          (due.moves == 0 && !heard.has_stopped()))
        return Lapse::none;
    }
    const Strings& rows = sight.board.rows;
    if (!sight.is_right) found.board = rows;
    found.may_be_cut = rows.size() < board_.size();
    if (due.has_board && due.moves > 0 && took_the_other_player(rows, due.moves)) return Lapse::wrong_player;
    // A bad line that was let through may do its harm only now.
    if (bad_line_) return Lapse::takes_bad_input;
    if (has_complained_ || complains(heard)) {
      found.may_be_cut = false;
      return Lapse::refuses_good_input;
    }
    if (rows.empty()) {
      return !saw_a_board_         ? Lapse::unreadable
             : heard.has_stopped() ? Lapse::stops_early
                                   : Lapse::wrong_board;
    }
    if (rows.size() != board_.size() || rows[0].size() != board_[0].size()) return Lapse::wrong_size;
    const bool is_flipped = !sight.is_right && std::equal(rows.begin(), rows.end(), board_.rbegin());
    return is_flipped ? Lapse::upside_down : Lapse::wrong_board;
  }

  bool complains(const Heard& heard) const {
    // The words around a first board may explain the rules.
    if (heard.due.moves == 0 && heard.shows_a_board()) return false;
    return std::ranges::any_of(heard.own_lines, [&](const std::string& line) {
      return !routine_.is_usual(line) && sounds_like_an_error(line);
    });
  }

  bool took_the_other_player(Strings rows, int move) const {
    const int other = 1 + move % 2;
    if (rows.size() != board_.size() || rows[0].size() != board_[0].size() ||
        !contains(prompt_, " player " + std::to_string(other + first_player_ - 1) + " "))
      return false;
    return std::exchange(cell_of_move(rows, move), rules_.symbol(3 - other)) == rules_.symbol(other) &&
           rows == board_;
  }

  /// Accuses only on plain evidence: another of the lab's own messages, or no message at all.
  Lapse lapse_in_errors(const Heard& heard, LogicReading& found) const {
    const auto& refusals = heard.due.spoken_refusals;
    Strings lines = heard.own_lines;
    const bool repeats_the_prompt =
        !refusals.empty() && !heard.lines.empty() && heard.lines.back() == question_;
    if (repeats_the_prompt) std::erase(lines, question_);
    const auto was_said = [&](const std::string& line) { return routine_.was_said(line); };
    // "Try again?" may be an error's words, and a way to offer another game.
    const bool takes_leave =
        heard.due.refusals.empty() && (heard.due.asks_again || (game_.is_over() && !heard.due.is_over));
    if (!rules_.validates_input || heard.due.lines == 0 || takes_leave ||
        (refusals.empty() && (!heard.due.refusals.empty() || std::ranges::all_of(lines, was_said))))
      return Lapse::none;
    const ErrorMessages errors(game_, heard.due.typed);
    std::vector<Refusal> said = errors.found_in(words_in(join(lines, "")));
    if (heard.stop == Stop::runs_out) said.resize(std::min(said.size(), refusals.size()));
    if (refusals.empty()) return said.empty() ? Lapse::none : Lapse::refuses_good_input;

    std::size_t next = 0;
    const auto blame = [&](std::size_t i, Lapse lapse) {
      found.bad_line = refusals[std::min(i, refusals.size() - 1)].first;
      return lapse;
    };
    for (const Refusal message : said) {
      const std::size_t first = next;
      while (next < refusals.size() && !errors.are_shared(message, refusals[next].second)) ++next;
      if (next++ >= refusals.size()) return blame(first, Lapse::wrong_error);
    }
    const auto is_unusual = [&](const std::string& line) {
      return !was_said(line) && !routine_.is_usual(line);
    };
    const std::size_t messages =
        std::max<std::size_t>(routine_.count_new(lines, heard.due),
                              repeats_the_prompt && heard.due.typed.size() == 1 && !heard.shows_a_board()
                                  ? std::ranges::count_if(lines, is_unusual)
                                  : 0);
    return said.size() == refusals.size() || messages > said.size() ? Lapse::none
                                                                    : blame(next, Lapse::silent_on_bad_input);
  }

  /// After a bad line, it goes on to another of the lab's questions.
  bool asks_the_next_question(const Heard& heard) const {
    if (game_.stage() != Stage::setup || heard.due.refusals.empty() || heard.due.typed.size() > 1 ||
        heard.own_lines.empty())
      return false;
    const std::string& last = heard.own_lines.back();
    return heard.asks() && last == heard.lines.back() && last != question_ &&
           std::ranges::any_of(game_.lab().dialogue.setup, [&](const Step& step) {
             return last ==
                    words_in(prompt_in(fill(step.question.prompt, facts_for(step.question, game_.facts()))));
           });
  }

  /// It shows a board and asks for a move too soon. In a first game, a side that it skips shows in that
  /// board.
  bool skips_the_question(const Heard& heard) {
    if (!game_.is_in_setup() || game_.board().rows() > 0 || !heard.asks() || heard.own_lines.empty())
      return false;
    if (game_.facts().game == 1 && game_.question()->subject <= Subject::columns) return false;
    const Question& move = *game_.lab().dialogue.question(Subject::column);
    const std::string labs = words_in(prompt_in(fill(move.prompt, facts_for(move, game_.facts()))));
    const std::string& last = heard.lines.back();
    return (last == labs || routine_.is_move_prompt(last)) && !has(heard.due.talk, last) &&
           !finder_->look(heard.text, {}).board.rows.empty();
  }

  /// The lab's program ends here, and not because of a move. It may say who wins by that.
  static Lapse lapse_in_leaving(const Heard& heard) {
    if (!heard.asks()) return Lapse::none;
    return heard.due.refusals.empty() ? Lapse::ignores_exit : Lapse::takes_bad_input;
  }

  /// Not to offer another game is a slip of the text, until one is wanted.
  void stop_before_next_game(LogicReading& found) const {
    if (run_.facts().game == game_.facts().game) return;
    Session next = game_;
    while (next.stage() == Stage::again)
      next.type(run_.transcript().inputs.at(next.transcript().inputs.size()));
    found = {.lapse = Lapse::stops_early, .lines = next.transcript().inputs.size()};
  }

  static Lapse lapse_in_going_on(const Heard& heard) {
    if (heard.ending.is_ending() && !heard.due.asks_again)
      return heard.ending.win ? Lapse::false_win : Lapse::false_draw;
    if (!heard.has_stopped()) return Lapse::none;
    return heard.due.refusals.empty() || heard.due.has_board ? Lapse::stops_early : Lapse::takes_bad_input;
  }

  /// A question of another kind, such as whether to play again, is only text.
  bool asks_for_a_move(const Heard& heard) const {
    if (!heard.asks()) return false;
    const bool repeats_a_bare_prompt = !heard.bare_prompt.empty() && heard.bare_prompt == bare_prompt_ &&
                                       heard.text.find('?', heard.sight.board.end) == std::string::npos;
    return repeats_a_bare_prompt || (!heard.lines.empty() && routine_.is_move_prompt(heard.lines.back()));
  }

  Lapse lapse_in_ending(const Heard& heard) const {
    const Announcement& said = heard.ending;
    const bool goes_on = !heard.starts_anew && (heard.sight.is_followed_by_another || asks_for_a_move(heard));
    const bool is_win = game_.result() != Result::draw;
    const int winner = game_.result() == Result::player_1 ? 1 : 2;
    if (!said.is_ending()) {
      const auto is_news = [&](const std::string& line) {
        return !routine_.is_usual(line) && !is_a_bare_value(line);
      };
      const auto news = std::ranges::count_if(heard.own_lines, is_news);
      // One new line may be the question itself.
      if (goes_on || (heard.asks() && !heard.due.asks_again && (news < 2 || !is_news(heard.lines.back()))))
        return Lapse::misses_ending;
      if (news == 0) return Lapse::silent_ending;
      // Words that are not understood pass if they name the winner, or for a draw name nobody.
      return said.player == (is_win ? winner : 0) ? Lapse::none : Lapse::unreadable_ending;
    }
    if (is_win && said.draw) return Lapse::draw_for_win;
    if (!is_win && said.win) return Lapse::false_win;
    if (is_win && said.player != 0 && said.player != winner) return Lapse::wrong_winner;
    return goes_on ? Lapse::plays_on : Lapse::none;
  }

  const Session& run_;
  Session game_;  ///< As far as the turn in hand.
  const Rules& rules_;
  const Dialect& dialect_;
  std::optional<BoardFinder> finder_;
  Routine routine_;
  Reading reading_;

  Strings board_;         ///< As it should stand; empty until the size is known.
  std::string prompt_;    ///< The words that the turn in hand answers.
  std::string question_;  ///< The same, as they were before any bad line.
  std::string bare_prompt_;
  int first_player_ = 1;
  bool saw_a_board_ = false;
  // Since the last right board:
  std::optional<std::size_t> bad_line_;
  bool has_complained_ = false;
};

}  // namespace

Reading read(const Session& game, const Turns& turns, const Dialect& dialect) {
  return TurnReader(game, dialect).run(turns);
}

}  // namespace fourcheck
