#include "grading/dialect_search.hpp"

#include <deque>
#include <map>

#include "judge/cut.hpp"
#include "judge/terminal.hpp"
#include "suite/suite.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// For "Press Enter", "Ready?", a menu, and the players' names: read a line at a time, or a word at a time.
const std::vector<Strings> k_answers = {{""}, {"y"}, {"1"}, {"Player 1", "Player 2"}, {"Player1", "Player2"}};

/// Of the time that is left.
constexpr double k_share_for_dialects = 0.25;

/// Each character, together with a variation selector that follows it.
Strings glyphs_of(std::string_view text) {
  Strings glyphs;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool goes_on = (text[at] & 0xC0) == 0x80 || text.substr(at).starts_with("\xEF\xB8");
    (goes_on && at > 0 ? glyphs.back() : glyphs.emplace_back()) += text[at];
  }
  return glyphs;
}

/// The opening's first and third turns end in the same prompt, so their boards are all that differs: two
/// empty cells now hold chips. Gives the empty cell, then the chip that is printed first, then the other.
std::optional<std::array<std::string, 3>> symbols_in(const Turns& opening) {
  const std::size_t count = opening.all.size();
  if (count < 4) return std::nullopt;
  const Strings before = glyphs_of(as_left_on_screen(opening.all[count - 3].printed));
  const Strings after = glyphs_of(as_left_on_screen(opening.all[count - 1].printed));
  std::map<std::string, Strings> changes;
  for (std::size_t i = 0; before.size() == after.size() && i < before.size(); ++i) {
    if (before[i] != after[i]) changes[before[i]].push_back(after[i]);
  }
  for (const auto& [empty, chips] : changes) {
    if (chips.size() == 2 && chips[0] != chips[1]) return {{empty, chips[0], chips[1]}};
  }
  return std::nullopt;
}

class DialectSearch {
 public:
  explicit DialectSearch(Arena& arena) : arena_(arena), lab_(arena.spec().lab), probes_(lab_) {}

  Dialect run() {
    while (!askings_.empty()) {
      const Dialect asking = askings_.front();
      askings_.pop_front();
      proofs_.clear();
      std::optional<Dialect> found = explain_opening(asking);
      if (!found) continue;
      try_swapped_sides(*found);
      if (!try_endings(*found)) continue;
      arena_.speak(*found);
      const auto repeats = [&](const Strings& game) {
        return arena_.play_fresh(game).judgement.is_right_game();
      };
      return *found != Dialect{} && std::ranges::all_of(proofs_, repeats) ? *found : Dialect{};
    }
    return {};
  }

 private:
  Trial play_in(const Dialect& dialect, const Strings& game) {
    arena_.speak(dialect);
    // A wrong guess can send a program round for ever, and each such run costs a whole limit.
    if (limits_met_ > 1) return {play(lab_, game), {}, {.verdict = Verdict::timeout}};
    Trial trial = arena_.play_warm(game, 0);
    limits_met_ += trial.judgement.verdict == Verdict::timeout ? 1 : 0;
    return trial;
  }

  static Judgement judge_in(const Dialect& dialect, const Session& game, const Outcome& outcome) {
    return Judge(false, dialect).judge(game, outcome);
  }

  /// Sets a flag that changes only the expected text, if fewer parts are then wrong.
  static void choose_text(Dialect& dialect, bool Dialect::*flag, const Session& game,
                          const Outcome& outcome) {
    const std::size_t wrong = judge_in(dialect, game, outcome).wrong_parts.count();
    dialect.*flag = true;
    dialect.*flag = judge_in(dialect, game, outcome).wrong_parts.count() < wrong;
  }

  /// Notes what each answer was given to. A prompt that is the lab's, or that is also answered with one of
  /// the lab's lines, was no extra question.
  bool find_questions(Dialect& dialect, const Trial& trial) const {
    const std::vector<std::size_t> extra = extra_lines(trial.game, dialect);
    const auto words = [&](std::string_view text) { return for_either_player(words_in(text), lab_.rules); };
    Strings usual = {""};
    for (const Piece& piece : trial.game.transcript().pieces) {
      if (piece.kind == PieceKind::prompt)
        usual.push_back(words(prompt_in(trial.game.transcript().text(piece))));
    }
    const auto& reads = trial.outcome.reads;
    for (std::size_t line = 0; line < reads.size(); ++line) {
      const std::string_view asked = std::string_view(trial.outcome.output).substr(0, reads[line]);
      const std::string_view prompt =
          prompt_in(asked.substr(line > 0 ? std::min(reads[line - 1], asked.size()) : 0));
      has(extra, line) ? dialect.questions.emplace_back(prompt) : usual.emplace_back(words(prompt));
    }
    return dialect.questions.size() == extra.size() &&
           std::ranges::none_of(dialect.questions,
                                [&](const std::string& one) { return has(usual, words(one)); });
  }

  /// Whether these may be a matter of text alone. The lab's own chips in other roles are a wrong game.
  bool are_other_symbols(const std::array<std::string, 3>& symbols) const {
    const auto is_a_chip = [&](const std::string& own) {
      return own.size() == 1 && has(lab_.rules.chips, lower(own[0]));
    };
    bool differ = false;
    for (const int player : {0, 1, 2}) {
      const std::string& own = symbols.at(player);
      const bool is_misused = player == 0 ? is_a_chip(symbols[1]) || is_a_chip(symbols[2])
                                          : lower(own[0]) != lower(lab_.rules.symbol(player));
      if (is_a_chip(own) && is_misused) return false;
      differ |= own != std::string(1, lab_.rules.symbol(player));
    }
    return differ;
  }

  /// The ways to draw a board that the opening's text leaves open. Other symbols come first: the judge sees
  /// through some unaided, but they are still to be named, and may be stored.
  std::vector<Dialect> drawings(const Dialect& asking, const Trial& trial) const {
    const auto symbols = symbols_in(Judge(false, asking).turns_of(trial.game, trial.outcome));
    std::vector<Dialect> all;
    bool has_other_symbols = false;
    for (const bool is_flipped : {false, true}) {
      Dialect plain = asking;
      plain.prints_bottom_row_first = is_flipped;
      Dialect own = plain;
      if (symbols)
        own.symbols = {(*symbols)[0], (*symbols)[is_flipped ? 2 : 1], (*symbols)[is_flipped ? 1 : 2]};
      if (symbols && are_other_symbols(own.symbols)) all.push_back(own), has_other_symbols = true;
      all.push_back(plain);
    }
    if (!has_other_symbols && trial.judgement.logic.lapse == Lapse::unreadable)
      all.emplace_back(asking).hides_boards = true;
    return all;
  }

  /// What to try if `tried` is not enough. Questions after the sizes are added only to those that were found.
  void plan_more_askings(const Dialect& tried, const Outcome& outcome) {
    if (outcome.reads.empty() || tried.reads_ahead || !tried.answers_after_the_sizes.empty()) return;
    const Strings& first = tried.answers_at_the_start;
    if (first.empty() && !keeps_in_step(outcome)) askings_.push_back({.reads_ahead = true});
    for (const Strings& answers : k_answers) {
      if (first.empty()) askings_.push_back({.answers_at_the_start = answers});
      askings_.push_back({.answers_at_the_start = first, .answers_after_the_sizes = answers});
    }
  }

  /// One run of the opening is read in every way. With shifted columns, the same lines are another game.
  std::optional<Dialect> explain_opening(Dialect asking) {
    const Trial trial = play_in(asking, probes_.opening);
    const bool needs_no_help = asking == Dialect{} && trial.judgement.is_right_game();
    if (!find_questions(asking, trial)) return std::nullopt;
    if (!needs_no_help) plan_more_askings(asking, trial.outcome);
    for (const int shift : {0, lab_.rules.first_column == 0 ? 1 : -1}) {
      const Session game = play(lab_, own_lines(trial.game, {.column_shift = -shift}));
      asking.column_shift = shift;
      for (Dialect& dialect : drawings(asking, trial)) {
        if (game.moves().size() != trial.game.moves().size() ||
            !judge_in(dialect, game, trial.outcome).is_right_game())
          continue;
        if (dialect.has_own_symbols()) choose_text(dialect, &Dialect::renames_chips, game, trial.outcome);
        if (shift != 0) choose_text(dialect, &Dialect::shifts_labels, game, trial.outcome);
        // A crash at an edge is the program's own, and says nothing against the dialect.
        if (!needs_no_help && play_in(dialect, probes_.edges).judgement.verdict == Verdict::wrong_answer)
          continue;
        proofs_.push_back(game.transcript().inputs);
        return dialect;
      }
    }
    return std::nullopt;
  }

  void try_swapped_sides(Dialect& dialect) {
    Dialect swapped = dialect;
    swapped.swaps_sides = true;
    const auto is_right = [&](const Strings& game) {
      return play_in(dialect, game).judgement.is_right_game();
    };
    if (std::ranges::all_of(probes_.oblong, is_right)) return;
    for (const Strings& game : probes_.oblong) {
      const Trial trial = play_in(swapped, game);
      if (!trial.judgement.is_right_game()) return;
      if (!swapped.asks_width_first)
        choose_text(swapped, &Dialect::asks_width_first, trial.game, trial.outcome);
    }
    dialect = swapped;
    proofs_.insert(proofs_.end(), probes_.oblong.begin(), probes_.oblong.end());
  }

  /// Looks for a closing question, and says whether whole games bear the dialect out. Without boards, only a
  /// win at the right move shows that a game is played at all.
  bool try_endings(Dialect& dialect) {
    std::size_t right = 0;
    std::size_t asked = 0;
    bool sees_a_win = false;
    Dialect closing = dialect;
    for (const Strings& game : probes_.endings) {
      const Trial trial = play_in(dialect, game);
      const bool moves_chips = dialect.column_shift != 0 || dialect.prints_bottom_row_first;
      if (moves_chips && trial.judgement.kind == FindingKind::wrong_board) return false;
      sees_a_win |= trial.judgement.is_right_game() || trial.judgement.kind == FindingKind::wrong_winner;
      if (!trial.judgement.is_right_game()) continue;
      if (right++ == 0) {
        proofs_.push_back(game);
        closing.closing_question =
            prompt_in(arena_.judge().turns_of(trial.game, trial.outcome).all.back().printed);
      }
      const bool is_dropped = trial.outcome.wanted_more_input &&
                              !Sides(trial.game, trial.outcome, closing).actual().wanted_more_input;
      asked += is_dropped && judge_in(closing, trial.game, trial.outcome).is_right_game() ? 1 : 0;
    }
    if (asked == right && has_words(closing.closing_question)) dialect = closing;
    return sees_a_win || !dialect.hides_boards;
  }

  Arena& arena_;
  const Lab& lab_;
  Probes probes_;
  std::vector<Strings> proofs_;                ///< Games that the dialect gets right.
  std::deque<Dialect> askings_ = {Dialect{}};  ///< The ways to take input that are still to be tried.
  int limits_met_ = 0;
};

}  // namespace

Probes::Probes(const Lab& lab) {
  const Rules& rules = lab.rules;
  const int side = std::max({rules.connect, 4, rules.rows().min, rules.columns().min});
  const Size size = rules.nearest_size({side, side});
  const auto game = [&](Size board, std::vector<int> columns) {
    for (int& column : columns) column = std::min(column, board.columns - 1);
    Session played(lab);
    for (const std::string& line : lines_for(lab, board, columns)) {
      if (played.result() == Result::unfinished && !played.refusal_of(line)) played.type(line);
    }
    return played.transcript().inputs;
  };
  opening = game(size, {1, 2, 1});
  edges = game(size, {0, size.columns - 1, 0});
  const int shorter = std::min({side, rules.rows().max - 1, rules.columns().max - 1});
  if (!rules.fixed_size && rules.nearest_size({shorter, shorter}) == Size{shorter, shorter})
    oblong = {game({shorter + 1, shorter}, {0, shorter - 1}), game({shorter, shorter + 1}, {0, shorter})};
  std::vector<int> upwards;
  std::vector<int> across;
  for (int chip = 0; chip < rules.connect; ++chip) {
    upwards.insert(upwards.end(), {0, 1});
    across.insert(across.end(), {chip, chip});
  }
  for (const std::vector<int>& columns : {upwards, across})
    endings.push_back(finish_game(lab, game(size, columns)));
}

bool adopt_dialect(Arena& arena) {
  const Deadline deadline = arena.deadline();
  arena.stop_at(deadline.part(k_share_for_dialects));
  Dialect found;
  try {
    found = DialectSearch(arena).run();
  } catch (const OutOfTime&) {
    // The games need the rest of the time.
  }
  arena.stop_at(deadline);
  // Reading ahead changes nothing that is printed.
  if (arena.judge().is_strict() && found != Dialect{.reads_ahead = true}) found = {};
  arena.speak(found);
  return found != Dialect{};
}

}  // namespace fourcheck
