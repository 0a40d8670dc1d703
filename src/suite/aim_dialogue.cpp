// Games for what the other sets never type: other answers, quitting and playing again. Their moves are as
// plain as can be, so that a slip in the win check does not fail them too.
#include <set>
#include <utility>

#include "suite/aim.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_random_games_per_answer = 60;
constexpr std::size_t k_games_per_length = 32;

Size plain_size(const Aimer& aimer) {
  return aimer.sizes({{5, 5}}).front();
}

Strings first_built(const Aimer& aimer, const Plans& plans) {
  Random random = aimer.random_for("a plain game");
  for (const Plan& plan : plans) {
    if (const auto moves = build_game(plan, aimer.rules, random))
      return lines_for(aimer.lab, plan.size, *moves);
  }
  return {};
}

Strings plain_draw(const Aimer& aimer) {
  const Size size = plain_size(aimer);
  Plans plans;
  for (int column = 0; column < size.columns; ++column)
    plans.push_back({.size = size,
                     .player = 2 - size.cells() % 2,
                     .own = {{size.rows - 1, column}},
                     .fills_board = true});
  return first_built(aimer, plans);
}

/// Labs whose usual answers are the second, the third, and so on, of the questions about `subjects`.
std::vector<Lab> with_other_answers(const Lab& lab, std::initializer_list<Subject> subjects) {
  std::vector<Lab> labs;
  for (std::size_t turn = 1;; ++turn) {
    Lab other = lab;
    bool differs = false;
    for (Question* question : other.dialogue.questions()) {
      if (!has(subjects, question->subject) || turn >= question->answers.size()) continue;
      std::swap(question->answers[0], question->answers[turn]);
      differs = true;
    }
    if (!differs) return labs;
    labs.push_back(std::move(other));
  }
}

std::vector<Lab> with_other_chips(const Lab& lab) {
  if (lab.dialogue.question(Subject::chip) == nullptr) return {};
  // Some programs make capitals of what is typed, so the case of the usual chips is kept.
  std::string spare =
      lower(lab.rules.chips[0]) == lab.rules.chips[0] && is_letter(lab.rules.chips[0]) ? "rbgkw" : "RBGKW";
  std::erase_if(spare, [&](char chip) {
    return has(lower(std::string{lab.rules.chips[0], lab.rules.chips[1], lab.rules.empty}), lower(chip));
  });
  std::vector<Lab> labs(2, lab);
  labs[0].rules.chips = {spare[0], spare[1]};
  std::swap(labs[1].rules.chips[0], labs[1].rules.chips[1]);
  return labs;
}

void aim_at_answers(Aimer& aimer) {
  const auto add = [&](const char* name, const std::vector<Lab>& labs) {
    std::vector<Strings> games;
    for (const Lab& lab : labs) {
      for (const int player : {1, 2}) games.push_back(plain_win(aimer.for_lab(lab), player));
    }
    aimer.add_games(name, group::k_dialogue, std::move(games));
  };
  const std::vector<Lab> choices =
      with_other_answers(aimer.lab, {Subject::number, Subject::choice, Subject::text});
  add("other names", with_other_answers(aimer.lab, {Subject::name}));
  add("other chips", with_other_chips(aimer.lab));
  add("other answers", choices);

  // A choice may select a whole other board class.
  std::vector<Strings> games;
  for (std::size_t i = 0; i < k_random_games_per_answer * choices.size(); ++i)
    games.push_back(random_game(choices[i % choices.size()], aimer.seed(), i));
  aimer.add_games("random games with other answers", group::k_wins, std::move(games));
}

void aim_at_lengths(Aimer& aimer) {
  const Range allowed = aimer.rules.lengths;
  for (const int length : std::set{std::max(allowed.min, 2), 3, 5, 6, 7}) {
    Lab lab = aimer.lab;
    lab.rules.connect = length;
    const Size size = lab.rules.nearest_size({length + 1, length + 1});
    if (length == aimer.rules.connect || !allowed.holds(length) ||
        !opening_of(lab, lines_for(lab, size, {})).is_whole)
      continue;
    for (const bool is_a_win : {true, false}) {
      Plans plans;
      for (const Direction direction : winning_directions(lab.rules)) {
        for (const Run& line : lines_on(size, direction, is_a_win ? length : length - 1))
          add_completions({.size = size, .own = line.cells(), .wins = is_a_win}, plans);
      }
      Aimer own = aimer.for_lab(lab);
      own.add("a length", group::k_non_wins, std::move(plans), k_games_per_length);
      std::vector<Strings> games;
      for (const GameSet& set : own.sets) {
        for (std::size_t i = 0; i < set.count; ++i) games.push_back(set.game(i));
      }
      const std::string name = std::string(is_a_win ? "wins" : "near misses") + " at a winning length of " +
                               std::to_string(length);
      aimer.add_games(name, is_a_win ? group::k_wins : group::k_non_wins, std::move(games));
    }
  }
}

void aim_at_quitting(Aimer& aimer) {
  std::vector<Strings> games;
  for (const std::string& word : aimer.lab.dialogue.question(Subject::column)->exits) {
    for (const std::vector<int>& moves : {std::vector<int>{}, {0}, {0, 0}, {0, 0, 1}}) {
      Session game = play(aimer.lab, lines_for(aimer.lab, plain_size(aimer), moves));
      if (game.stage() == Stage::move && !game.type(word)) games.push_back(game.transcript().inputs);
    }
  }
  aimer.add_games("a player quits", group::k_dialogue, std::move(games));
}

/// The moves of `games` in one run, or nothing if one of them could not be built.
Strings one_after_another(const Aimer& aimer, const std::vector<Strings>& games, const std::string& yes,
                          const std::string& no) {
  Session run(aimer.lab);
  for (const Strings& lines : games) {
    if (run.stage() == Stage::again) run.type(yes);
    set_up(run, plain_size(aimer));
    for (const int column : play(aimer.lab, lines).columns_played())
      run.type(std::to_string(column + aimer.rules.first_column));
    if (run.stage() != Stage::again) return {};
  }
  run.type(no);
  return run.transcript().inputs;
}

void aim_at_several_games(Aimer& aimer, const Question& again) {
  const Strings first = plain_win(aimer, 1);
  const Strings second = plain_win(aimer, 2);
  const Strings draw = plain_draw(aimer);
  const auto add = [&](const char* name, const std::vector<std::vector<Strings>>& runs, const Strings& yeses,
                       const Strings& noes) {
    std::vector<Strings> games;
    for (const std::vector<Strings>& run : runs) {
      for (const std::string& yes : yeses) {
        for (const std::string& no : noes) games.push_back(one_after_another(aimer, run, yes, no));
      }
    }
    aimer.add_games(name, group::k_dialogue, std::move(games));
  };
  add("one game and no more", {{first}, {second}}, {again.answers[0]}, again.exits);
  add("several games", {{first, second}, {second, first, first}}, again.answers, {again.exits[0]});
  add("several games with a draw", {{first, draw}, {draw, second}}, {again.answers[0]}, {again.exits[0]});
}

}  // namespace

Strings plain_win(const Aimer& aimer, int player) {
  const Size size = plain_size(aimer);
  Plans plans;
  for (const Direction direction : {k_up, k_across}) {
    for (const Run& line : lines_on(size, direction, aimer.rules.connect)) {
      Plan& plan =
          plans.emplace_back(Plan{.size = size, .player = player, .own = line.cells(), .wins = true});
      std::swap(plan.own.front(), plan.own.back());
    }
  }
  return first_built(aimer, plans);
}

void aim_at_dialogue(Aimer& aimer) {
  const Dialogue& dialogue = aimer.lab.dialogue;
  if (dialogue.question(Subject::connect) != nullptr) aim_at_lengths(aimer);
  aim_at_answers(aimer);
  aim_at_quitting(aimer);
  if (const Question* again = dialogue.question(Subject::again)) aim_at_several_games(aimer, *again);
  for (GameSet& set : aimer.sets) set.aims_at_the_dialogue = true;
}

}  // namespace fourcheck
