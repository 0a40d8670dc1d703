#include "learn/game/recording.hpp"

#include <functional>

#include "reference/answers.hpp"
#include "suite/bad_lines.hpp"
#include "suite/builder.hpp"

namespace fourcheck::learn {
namespace {

using reference::Facts;
using reference::Question;
using reference::Refusal;
using reference::Subject;

/// No program quits or plays again on this, whether it looks at the whole word or at its first letter.
constexpr const char* k_bad_word = "jolt";
constexpr std::size_t k_most_rounds = 24;
constexpr int k_most_cells_to_fill = 100;

/// One run so far.
struct Play {
  const Opening* opening;
  const reference::BoardStyle* style;
  Facts facts;
  reference::Board board{facts.size};
  Strings lines{};

  void type(const std::string& line) { lines.push_back(facts.typed = line); }

  void move(int column) {
    facts.player = board.player_to_move();
    facts.row = style->label_of(board.insert_chip(column, facts.player), board.rows());
    facts.column = column + facts.rules.first_column;
    facts.moves = board.chip_count();
    type(std::to_string(facts.column));
  }

  Facts next_facts() const {
    Facts next = facts;
    next.player = board.player_to_move();
    return next;
  }

  const Talk& talk() const { return opening->then(lines); }
  std::string with_board_marked(const std::string& text) const {
    return reference::fill_in(text, reference::BoardPicture(board, *style, facts.rules).text(), k_board_mark);
  }
  std::string reply() const { return with_board_marked(opening->reply(lines)); }
  Play after(const std::string& line) const {
    Play longer = *this;
    longer.type(line);
    return longer;
  }
};

/// The words that the program names in `text`, or else the first. Others work only by its own choice.
Strings named_in(const std::string& text, Strings words) {
  const Strings said = split_words(text, " \t\r\n()[]{}<>'\"/\\,.:;?!=|");
  const auto is_unnamed = [&](const std::string& word) { return !has(said, word); };
  if (std::ranges::all_of(words, is_unnamed))
    words.resize(std::min<std::size_t>(words.size(), 1));
  else
    std::erase_if(words, is_unnamed);
  return words;
}

/// Gathers the errors of one question, for the very lines that the suite would type.
class Refusals {
 public:
  using Reply = std::function<std::optional<std::string>(const std::string&)>;

  Refusals(Asked& asked, std::string_view language) : asked_(asked), has_odd_lines_(language == "python") {}

  void try_line(Refusal kind, const std::string& line, const Facts& facts, const Reply& reply) {
    Objections& heard = asked_.errors[kind];
    if (heard.unrefused) return;
    Facts own = facts_for(asked_.question, facts, kind);
    own.typed = line;
    const std::optional<std::string> text = reply(line);
    if (text) heard.passage.add(*text, own);
    if (!text) heard.unrefused = line;
  }

  void try_bad_lines(const Facts& facts, const Reply& reply) {
    Question strict = asked_.question;
    for (const Refusal kind : k_kinds_of_bad_line) {
      strict.errors[kind] = "";
      for (const std::string& line : bad_lines(strict, facts, kind)) {
        if (has_odd_lines_ || (!line.empty() && line != k_huge_number)) try_line(kind, line, facts, reply);
      }
    }
  }

 private:
  Asked& asked_;
  bool has_odd_lines_;  ///< An empty one and a huge number are fair only for Python.
};

class Recorder {
 public:
  Recorder(Setup& setup, const reference::BoardStyle& style, const Outline& outline,
           std::string_view language)
      : setup_(setup), style_(style), outline_(outline), language_(language) {}

  Recording run() {
    record_setup();
    record_command_lines();
    std::vector<Play> finished;
    const std::size_t openings = setup_.openings.size();
    // A solution's own mistake may spoil a game, and another then has to show the ending.
    for (std::size_t nth = 0; nth < k_most_rounds && (nth < openings || !heard_.draw.was_heard); ++nth) {
      for (const std::vector<int>& game : games_for(start(nth % openings).facts, nth)) {
        if (Play play = start(nth % openings); record_game(play, game)) finished.push_back(play);
      }
    }
    record_quitting();
    record_bad_columns();
    note_a_lost_turn();
    if (!finished.empty() && finished[0].talk().asks()) record_playing_again(finished);
    return std::move(heard_);
  }

 private:
  Play start(std::size_t nth) const {
    return {&setup_.openings[nth], &style_, setup_.facts(setup_.openings[nth])};
  }

  /// A win for each player, and a draw unless the board is large.
  static std::vector<std::vector<int>> games_for(const Facts& facts, std::size_t round) {
    const int shift = static_cast<int>(round % 3);
    std::vector<std::vector<int>> games = {winning_game(facts, 1, {0, shift + 1}, reference::k_up),
                                           winning_game(facts, 2, {shift % 2, shift}, reference::k_across)};
    const Plan draw{.size = facts.size,
                    .player = 2 - facts.size.cells() % 2,
                    .own = {{facts.size.rows - 1, shift}},
                    .fills_board = true};
    Random random(round);
    if (round == 0 || facts.size.cells() <= k_most_cells_to_fill)
      games.push_back(build_game(draw, facts.rules, random).value_or(std::vector<int>{}));
    std::erase(games, std::vector<int>{});
    return games;
  }

  void record_setup() {
    const std::size_t count = setup_.questions.size();
    heard_.before.resize(count + 1);
    heard_.before_later.resize(count + 1);
    for (std::size_t i = 0; i < count; ++i) {
      Asked& asked = heard_.setup.emplace_back(Asked{setup_.questions[i]});
      Refusals refusals(asked, i < setup_.openings[0].arguments ? "" : language_);
      for (const Opening& opening : setup_.openings) {
        const Facts facts = setup_.facts(opening, i);
        if (i >= opening.arguments)
          heard_.before[i].add(opening.then().said.at(i - opening.arguments),
                               facts_for(asked.question, facts));
        refusals.try_bad_lines(facts, [&](const std::string& line) { return opening.refusal(i, line); });
      }
    }
    for (std::size_t nth = 0; nth < setup_.openings.size(); ++nth)
      heard_.before[count].add(start(nth).reply(), start(nth).facts);
  }

  void record_command_lines() {
    const Opening& usual = setup_.openings[0];
    for (std::size_t count = 0; usual.arguments > 0 && count <= usual.arguments + 1; ++count) {
      Strings words(usual.answers.begin(), usual.answers.begin() + static_cast<long>(usual.arguments));
      words.resize(count, "5");
      const Talk& talk = usual.conversation->say({}, words);
      if (count == usual.arguments) continue;
      Objections& heard = heard_.wrong_command_lines[count < usual.arguments ? Refusal::too_few_arguments
                                                                             : Refusal::too_many_arguments];
      if (talk.fate == Fate::ends) heard.passage.add(talk.said[0], setup_.facts(usual, 0));
      if (talk.fate != Fate::ends) heard.unrefused = join(words, " ");
    }
  }

  /// Says whether the game went as the rules have it, up to its ending.
  bool record_game(Play& play, const std::vector<int>& columns) {
    Strings lines = play.lines;
    for (const std::string& line : typed_moves(columns, play.facts.rules)) lines.push_back(line);
    if (!play.opening->ends_with(lines)) return false;
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
      play.move(columns[i]);
      if (!contains(play.reply(), k_board_mark)) return false;
      heard_.after_move.add(play.reply(), play.facts);
      heard_.before_move.add(play.reply(), play.next_facts());
    }
    play.move(columns.back());
    const bool is_a_draw = play.board.is_board_full();
    ++play.facts.tally.at(is_a_draw ? 0 : play.facts.player);
    (is_a_draw ? heard_.draw : heard_.win).add(play.reply(), play.facts);
    if (is_a_draw) heard_.asks_after_a_draw = play.talk().asks();
    return true;
  }

  Strings words_to_try(const Play& play, Strings usual) const {
    add_new(usual, choices_offered(play.reply()));
    for (const MenuItem& item : menu_in(play.reply())) add_new(usual, {item.choice});
    add_new(usual, outline_.choices);
    return usual;
  }

  void record_quitting() {
    const Play first = start(0);
    Strings words;
    for (const std::string& word : words_to_try(first, {"q", "Q", "quit", "exit", "-1", "0", "99"})) {
      const std::optional<long long> number = to_integer(word);
      const bool is_a_column =
          number >= first.facts.rules.first_column &&
          (!setup_.rules.fixed_size || number < first.facts.rules.first_column + first.facts.size.columns);
      if (is_a_column || first.after(word).talk().fate != Fate::ends) continue;
      // A program may end on any bad line, and that is no way to quit.
      if (first.after(number ? "-7" : k_bad_word).talk().fate != Fate::ends) words.push_back(word);
    }
    heard_.column.question.exits = words = named_in(first.talk().since(0), words);
    for (std::size_t nth = 0; !words.empty() && nth < setup_.openings.size(); ++nth) {
      Play play = start(nth);
      for (const int column : {2, 0, 1}) {
        const Play ended = play.after(words[column % words.size()]);
        heard_.quit.add(ended.reply(), ended.next_facts());
        play.move(column);
      }
    }
  }

  /// What a bad line got, if the `good` one then did what it does without it.
  static Refusals::Reply reply_before(const Play& play, const std::string& good) {
    return [play, good](const std::string& line) -> std::optional<std::string> {
      const Play refused = play.after(line);
      if (!refused.talk().asks() || refused.after(good).reply() != play.after(good).reply())
        return std::nullopt;
      return refused.reply();
    };
  }

  void record_bad_columns() {
    Refusals refusals(heard_.column, language_);
    for (std::size_t nth = 0; nth < setup_.openings.size(); ++nth) {
      Play play = start(nth);
      const std::string good = std::to_string(play.facts.rules.first_column + 2);
      const int filled = static_cast<int>(nth % 2);
      for (int row = 0; row < play.board.rows(); ++row) {
        if (row < 2) refusals.try_bad_lines(play.next_facts(), reply_before(play, good));
        play.move(filled);
      }
      for (const int column : {2, 1 - filled}) {
        refusals.try_line(Refusal::column_full, std::to_string(filled + play.facts.rules.first_column),
                          play.next_facts(), reply_before(play, good));
        play.move(column);
      }
    }
  }

  void note_a_lost_turn() {
    const Objections& heard = heard_.column.errors[Refusal::no_such_column];
    if (heard.passage.was_heard || !heard.unrefused || !start(0).after(*heard.unrefused).talk().asks())
      return;
    setup_.doubts.emplace_back(
        "After a column that does not exist it goes on, but not as if it had refused it. A "
        "spec cannot say that, so no such column is typed.");
  }

  /// Answers whichever of the first questions are asked again. Says whether a new game then began.
  bool set_up_again(Play& play, std::vector<Passage>& passages) const {
    const Opening& opening = *play.opening;
    ++play.facts.game;
    play.facts.moves = 0;
    play.facts.player = 1;
    play.board = reference::Board(play.facts.size);
    for (std::size_t i = opening.arguments; i < setup_.questions.size(); ++i) {
      if (last_line_of(play.reply()) != last_line_of(opening.then().said.at(i - opening.arguments))) continue;
      passages[i].add(play.reply(), facts_for(setup_.questions[i], play.facts));
      play.type(opening.answers[i]);
    }
    passages.back().add(play.reply(), play.facts);
    Play moved = play;
    moved.move(1);
    return contains(moved.reply(), k_board_mark);
  }

  void record_playing_again(const std::vector<Play>& finished) {
    const Play& first = finished[0];
    Question question{Subject::again};
    for (const std::string& word : words_to_try(first, {"y", "n", "Y", "N", "yes", "no", "1", "0", "2"})) {
      Play play = first.after(word);
      if (last_line_of(play.reply()) == last_line_of(first.reply())) continue;
      std::vector<Passage> unused(heard_.before.size());
      if (play.talk().fate == Fate::ends)
        question.exits.push_back(word);
      else if (play.talk().asks() && set_up_again(play, unused))
        question.answers.push_back(word);
    }
    if (question.answers.empty() || question.exits.empty()) {
      setup_.doubts.emplace_back(
          "It reads a line after the ending, but no pair of answers was found that starts the same game "
          "afresh "
          "and ends the program. So the spec has no 'ask: again'.");
      return;
    }
    const std::string offer =
        menu_in(first.reply()).empty() ? std::string(last_line_of(first.reply())) : first.reply();
    const auto plainest = [&](Strings words, char letter) {
      // Where any other line means one thing, only the usual words for it are meant.
      if (first.after(k_bad_word).reply() == first.after(words[0]).reply()) {
        const auto is_unusual = [&](const std::string& word) { return lower(word[0]) != letter; };
        if (menu_in(offer).empty() && !std::ranges::all_of(words, is_unusual))
          std::erase_if(words, is_unusual);
      }
      return named_in(offer, words);
    };
    Asked& again = heard_.again.emplace(Asked{question});
    again.question.answers = plainest(question.answers, 'y');
    again.question.exits = plainest(question.exits, 'n');
    Refusals refusals(again, language_);
    for (const Play& play : finished) {
      refusals.try_bad_lines(play.facts, reply_before(play, again.question.answers[0]));
      record_goodbye(play, again.question);
    }
    for (Play play : {finished.front(), finished.back()}) {
      for (const std::vector<int>& game : games_for(play.facts, 0)) {
        play.type(again.question.answers[play.facts.game % again.question.answers.size()]);
        if (!set_up_again(play, heard_.before_later) || !record_game(play, game)) break;
        record_goodbye(play, again.question);
      }
    }
  }

  void record_goodbye(const Play& play, const Question& again) {
    const Play ended = play.after(again.exits[play.facts.game % again.exits.size()]);
    if (ended.talk().fate == Fate::ends) heard_.goodbye.add(ended.reply(), ended.facts);
  }

  Setup& setup_;
  const reference::BoardStyle& style_;
  const Outline& outline_;
  std::string_view language_;
  Recording heard_;
};

}  // namespace

Recording record(Setup& setup, const reference::BoardStyle& style, const Outline& outline,
                 std::string_view language) {
  return Recorder(setup, style, outline, language).run();
}

}  // namespace fourcheck::learn
