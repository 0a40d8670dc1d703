#include "learn/game/setup.hpp"

#include <fmt/format.h>

#include "learn/game/passage.hpp"
#include "reference/answers.hpp"
#include "suite/builder.hpp"
#include "util/unicode.hpp"

namespace fourcheck::learn {
namespace {

using reference::Question;
using reference::Subject;

/// No two numbers are alike or change alike, so that a text shows which it holds.
struct Variety {
  reference::Size size;
  int connect;
  std::array<const char*, 2> names;
  std::array<const char*, 2> chips;
};
constexpr std::array<Variety, 3> k_varieties = {{{{6, 7}, 4, {"Ada", "Linus"}, {"X", "O"}},
                                                 {{8, 5}, 3, {"Grace", "Bo"}, {"R", "Y"}},
                                                 {{11, 13}, 5, {"Kim", "Edsger"}, {"A", "B"}}}};

/// The first player builds a column, and then a row, until the game ends. Gives 0 if it never does.
int winning_length(const Opening& opening, const Grid& grid) {
  std::vector<int> upward;
  std::vector<int> across;
  for (int length = 1; length <= std::max(grid.size.rows, grid.size.columns); ++length) {
    upward.push_back(0);
    across.push_back(length - 1);
    if (length <= grid.size.rows && opening.ends_with(typed_moves(upward, grid.rules))) return length;
    if (length <= grid.size.columns && opening.ends_with(typed_moves(across, grid.rules))) return length;
    upward.push_back(1);
    across.push_back(length - 1);
  }
  return 0;
}

/// Finds what an answer means by changing it.
class Meanings {
 public:
  Meanings(const Opening& opening, const Grid& grid)
      : opening_(opening), grid_(grid), length_(winning_length(opening, grid)) {}

  int length() const { return length_; }

  Question of(std::size_t position) const {
    if (const std::optional<Subject> subject = number_in_the_rules(position)) return {*subject};
    const char chip = has(grid_.rules.chips, 'Z') ? 'W' : 'Z';
    if (const std::optional<Grid> changed = measure(opening_.with(position, {chip}))) {
      for (const int player : {1, 2}) {
        if (changed->rules.symbol(player) == chip) return {.subject = Subject::chip, .player = player};
      }
    }
    const Strings offered =
        position < opening_.arguments ? Strings{} : choices_offered(talk_before(position).said.back());
    const std::string word = "Wuvok";
    if (!has(offered, opening_.answers[position]) && leaves_the_game_alone(position, word))
      return is_shown_later(position, word) ? Question{Subject::name} : pinned(position, Subject::text);
    Question question = pinned(position);
    for (const std::string& answer : question.subject == Subject::choice ? offered : Strings{}) {
      if (leaves_the_text_alone(position, answer)) add_new(question.answers, {answer});
    }
    return question;
  }

  /// A question that always gets the opening's answer.
  Question pinned(std::size_t position, Subject subject = Subject::choice) const {
    const std::string& answer = opening_.answers[position];
    const bool is_a_number = subject == Subject::choice && to_integer(answer);
    return {.subject = is_a_number ? Subject::number : subject, .answers = {answer}};
  }

  bool leaves_the_game_alone(std::size_t position, const std::string& answer) const {
    const std::optional<Grid> changed = measure(opening_.with(position, answer));
    return changed && changed->has_the_cells_of(grid_);
  }

 private:
  const Talk& talk_before(std::size_t position) const {
    Opening shorter = opening_;
    shorter.answers.resize(position);
    return shorter.then();
  }

  std::optional<Subject> number_in_the_rules(std::size_t position) const {
    const std::optional<long long> number = to_integer(opening_.answers[position]);
    if (!number) return std::nullopt;
    for (const long long other : {*number + 1, *number - 1}) {
      const Opening changed = opening_.with(position, std::to_string(other));
      const std::optional<Grid> grid = measure(changed);
      if (!grid) continue;
      if (grid->size.rows == other && grid_.size.rows == *number) return Subject::rows;
      if (grid->size.columns == other && grid_.size.columns == *number) return Subject::columns;
      if (length_ == *number && winning_length(changed, *grid) == other) return Subject::connect;
    }
    return std::nullopt;
  }

  /// Up to a win for either player.
  bool is_shown_later(std::size_t position, const std::string& word) const {
    const reference::Facts facts{.rules = with_length(), .size = grid_.size};
    return std::ranges::any_of(std::array{1, 2}, [&](int player) {
      const Strings moves = typed_moves(winning_game(facts, player, {0, 0}, reference::k_up), grid_.rules);
      return contains(lower(opening_.with(position, word).then(moves).since(0)), lower(word));
    });
  }

  bool leaves_the_text_alone(std::size_t position, const std::string& answer) const {
    Passage passage;
    for (const std::string& typed : {opening_.answers[position], answer})
      passage.add(opening_.with(position, typed).then({"1", "2"}).since(0), {.rules = {}, .typed = typed});
    return !passage.varies_in_length && Phrasing().can_say(passage.lines);
  }

  reference::Rules with_length() const {
    reference::Rules rules = grid_.rules;
    rules.connect = std::max(length_, 2);
    return rules;
  }

  const Opening& opening_;
  const Grid& grid_;
  int length_;
};

/// A spec asks for both sides, both names and both chips, or for neither.
void pair_up(const Meanings& meanings, const Opening& opening, Setup& setup) {
  for (const auto& [one, other] : {std::pair(Subject::rows, Subject::columns),
                                   {Subject::name, Subject::name},
                                   {Subject::chip, Subject::chip}}) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < setup.questions.size(); ++i) {
      if (setup.questions[i].subject == one || setup.questions[i].subject == other) found.push_back(i);
    }
    for (std::size_t nth = 0; nth < found.size(); ++nth) {
      Question& question = setup.questions[found[nth]];
      if (found.size() != 2) {
        setup.doubts.push_back(fmt::format(
            "Answer {} gives {}, but a spec can ask for that only as one of a pair. So it is always {}.",
            found[nth] + 1, name_of(question.subject), quote(opening.answers[found[nth]])));
        question = meanings.pinned(found[nth], one == Subject::name ? Subject::text : Subject::choice);
      } else if (one == Subject::name) {
        question.player = static_cast<int>(nth) + 1;
        if (found[nth] >= opening.arguments && !meanings.leaves_the_game_alone(found[nth], "Mary Ann"))
          question.answers = {k_varieties[0].names.at(nth)};
      }
    }
  }
}

Opening varied(Opening opening, const Setup& setup, std::size_t nth) {
  const Variety& variety = k_varieties.at(nth);
  reference::Rules rules = setup.rules;
  rules.connect = std::clamp(variety.connect, rules.lengths.min, rules.lengths.max);
  const reference::Size size = rules.nearest_size(variety.size);
  for (std::size_t i = 0; i < setup.questions.size(); ++i) {
    const Question& question = setup.questions[i];
    const std::string answer = question.subject == Subject::name   ? variety.names.at(question.player - 1)
                               : question.subject == Subject::chip ? variety.chips.at(question.player - 1)
                               : question.answers.empty()          ? usual_answer(question, rules, size)
                                                          : question.answers[nth % question.answers.size()];
    opening.answers[i] = answer;
  }
  return opening;
}

bool has_diagonals(const Opening& opening, reference::Facts facts) {
  facts.rules.diagonals = true;
  // A solution may miss some, and the check against the whole suite is what shows that.
  for (const int column : {0, facts.size.columns - facts.rules.connect}) {
    for (const bool rises : {true, false}) {
      const std::vector<int> game = winning_game(facts, 1, {rises ? 0 : facts.rules.connect - 1, column},
                                                 rises ? reference::k_rising : reference::k_falling);
      if (opening.ends_with(typed_moves(game, facts.rules))) return true;
    }
  }
  return false;
}

}  // namespace

reference::Facts Setup::facts(const Opening& opening, std::size_t answers) const {
  reference::Facts known{.rules = rules, .size = rules.fixed_size.value_or(reference::Size{})};
  for (std::size_t i = 0; i < std::min(answers, questions.size()); ++i) {
    take_answer(questions[i], opening.answers[i], known);
    known.typed = opening.answers[i];
  }
  return known;
}

std::vector<int> winning_game(const reference::Facts& facts, int player, reference::Cell start,
                              reference::Direction direction) {
  const Plan plan{.size = facts.size,
                  .player = player,
                  .own = reference::Run{start, direction, facts.rules.connect}.cells(),
                  .wins = true};
  const reference::Board board(facts.size);
  if (!board.contains(plan.own.front()) || !board.contains(plan.own.back())) return {};
  Plan from_the_top = plan;
  std::ranges::reverse(from_the_top.own);
  Random random(0);
  return build_game(from_the_top, facts.rules, random).value_or(std::vector<int>{});
}

Strings typed_moves(const std::vector<int>& columns, const reference::Rules& rules) {
  Strings lines;
  for (const int column : columns) lines.push_back(std::to_string(column + rules.first_column));
  return lines;
}

Setup learn_setup(const Opening& opening) {
  const Grid grid = measure(opening).value();
  const Meanings meanings(opening, grid);
  Setup setup{grid.rules};
  for (std::size_t i = 0; i < opening.answers.size(); ++i) setup.questions.push_back(meanings.of(i));
  pair_up(meanings, opening, setup);
  const auto asks = [&](Subject subject) {
    return std::ranges::count(setup.questions, subject, &Question::subject) > 0;
  };
  if (!asks(Subject::rows)) setup.rules.fixed_size = grid.size;
  if (meanings.length() == 0) {
    setup.doubts.emplace_back("No row or column of chips ended a game, so 'connect' is a guess.");
  } else if (!asks(Subject::connect)) {
    setup.rules.connect = meanings.length();
  }
  const Opening usual = varied(opening, setup, 0);
  learn_limits(measure(usual) ? usual : opening, setup);
  for (std::size_t nth = 0; nth < k_varieties.size(); ++nth) {
    const Opening other = varied(opening, setup, nth);
    if (nth == 0 ? measure(other).has_value() : takes_a_chip(other)) {
      setup.openings.push_back(other);
    } else if (nth == 0) {
      setup.openings.push_back(opening);
    }
  }
  setup.rules = setup.facts(setup.openings[0]).rules;
  setup.rules.diagonals = has_diagonals(setup.openings[0], setup.facts(setup.openings[0]));
  return setup;
}

}  // namespace fourcheck::learn
