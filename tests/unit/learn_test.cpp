#include "learn/learn.hpp"

#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "learn/game/passage.hpp"
#include "reference/session.hpp"
#include "suite/suite.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

/// A solution that does what `lab` says, and crashes on whatever that leaves open.
void follow_lab(const reference::Lab& lab, Console& console) {
  reference::Session game(lab);
  std::size_t printed = 0;
  const auto news = [&] {
    const std::string& all = game.transcript().output;
    return all.substr(std::exchange(printed, all.size()));
  };
  while (!game.is_over()) {
    const std::string line =
        game.stage() == reference::Stage::arguments ? join(console.job.arguments, " ") : console.ask(news());
    if (!game.can_take(line)) console.crash({.message = "ValueError"});
    game.type(line);
  }
  console.print(news());
}

learn::Draft learnt_from(const FakePlatform& fake, const std::string& code = "main()\n") {
  return learn::learn_lab(fake, {.files = {{"lab.py", code}}}, {});
}

reference::Lab game_in(const std::string& yaml) {
  return parse_game(parse_yaml(yaml, "spec.yaml"));
}

/// Each lab must print what the other does, in the other's games.
void expect_learnt_whole(const std::string& yaml) {
  const reference::Lab taught = game_in(yaml);
  FakePlatform fake;
  fake.program.main = [&](Console& console) { follow_lab(taught, console); };
  const learn::Draft draft = learnt_from(fake, "main(sys.argv)\n");
  ASSERT_TRUE(draft.is_the_game) << draft.yaml;
  SCOPED_TRACE(draft.yaml);
  EXPECT_EQ(draft.doubts, Strings{});
  const reference::Lab learnt = game_in(draft.yaml);
  for (const reference::Lab* lab : {&taught, &learnt}) {
    for (const GameSet& set : aimed_games(fake, *lab, 0)) {
      for (std::size_t i = 0; i < set.count; i += 1 + set.count / 4) {
        ASSERT_EQ(play(learnt, set.game(i)).transcript().terminal_view(),
                  play(taught, set.game(i)).transcript().terminal_view());
      }
    }
  }
}

TEST(Learn, NamesSizesRetriesAndPlayingAgain) {
  expect_learnt_whole(R"(
rules: {diagonals: true, first_column: 1, chips: [R, Y], empty: "."}
dialogue:
  welcome: "Drop Four\n"
  setup:
    - {ask: name, player: 1, prompt: "Who plays {chip}? ", when: first_game}
    - {ask: name, player: 2, prompt: "Who plays {name1}? ", when: first_game}
    - say: "Game {game}\n"
    - {ask: columns, prompt: "A: ", min: 5, max: 14, errors: {invalid: "From {min} to {max}, please.\n"}}
    - {ask: rows, prompt: "B: ", min: 4, max: 12, errors: {invalid: "Not {typed}.\n"}}
  turn:
    - board
    - say: "Move {move} is {name}'s.\n"
    - ask: column
      prompt: "Column (1-{last_column}), or 'stop': "
      retry: "Another one: "
      quit: [stop]
      errors: {no_such_column: "There is no column {typed}.\n", column_full: "That one is full.\n"}
  ending:
    - result
    - board: "The last position:\n"
    - say: "{wins1} to {wins2}\n"
    - {ask: again, prompt: "Once more (y/n)? ", "yes": [y], "no": [n], errors: {invalid: ""}}
    - say: "Bye.\n"
  win: "{name} wins with {player_moves} chips.\n"
  draw: "Nobody wins.\n"
  quit: "{name} gives up.\n"
  board:
    above: [{left: "   ", cell: "{column:2}", between: " "}]
    row: {left: "{row:2} ", cell: "{chip:2}", between: " "}
    first_row: 1
    rows_from: top
)");
}

TEST(Learn, ArgumentsWordsAndATurnThatRestarts) {
  expect_learnt_whole(R"(
rules: {chips: ["#", "@"], empty: " "}
dialogue:
  arguments:
    values: [rows, columns, {ask: connect, min: 3, at_most: shorter_side, errors: {invalid: "Not {typed}.\n"}}]
    errors: {too_few: "More.\n", too_many: "Less.\n"}
  player_words: [Dark Red, Pale Blue]
  setup: []
  turn:
    - board: "\n"
    - {ask: column, prompt: "{word}?\n", restarts_turn: true, errors: {invalid: "No!\n"}}
    - {say: "{word} took {column}; now {other_word}.\n", when: game_goes_on}
  ending: [{board: "", when: win}, result]
  win: "{word} beats {other_word}.\n"
  draw: "Full.\n"
  board:
    above: [{left: "┌", cell: "───", between: "┬", right: "┐"}]
    row: {left: "│ ", between: " │ ", right: " │"}
    between_rows: [{left: "├", cell: "───", between: "┼", right: "┤"}]
    below: [{left: "  ", cell: "{column%10}", between: "   "}]
)");
}

TEST(Learn, TypedChipsAndQuestionsThatChangeNothing) {
  expect_learnt_whole(R"(
rules: {rows: 5, columns: 8, connect: 5, chips: [X, O], empty: "_"}
dialogue:
  setup:
    - {ask: number, prompt: "How many players?\n", answers: [2], min: 2, max: 6, errors: {invalid: "Hm.\n"}}
    - {ask: chip, player: 1, prompt: "Mark: "}
    - {ask: chip, player: 2, prompt: "Mark: ", errors: {taken: "{typed} is taken.\n"}}
    - {ask: choice, prompt: "Speed (F/S): ", answers: [F, S], errors: {invalid: "Eh?\n"}}
    - board
  turn: [{ask: column, prompt: "{chip}> "}, board]
  win: "{chip}!\n"
  draw: "-\n"
  board: {row: {}}
)");
}

TEST(Learn, MarksWhatNoSpecCanSay) {
  FakePlatform fake("extends: find-four");
  fake.program.on_move = [](Console& console, const reference::Board& board) {
    console.print(std::to_string(board.chip_count() * 7) + " points\n");
  };
  const learn::Draft draft = learnt_from(fake);
  ASSERT_EQ(draft.doubts.size(), 1U) << draft.yaml;
  EXPECT_EQ(draft.doubts[0], "The line '7 points' also read '14 points', and no placeholder gives that.");
  EXPECT_TRUE(draft.yaml.starts_with("# TODO: The line '7 points'"));
}

TEST(Learn, AMissedDirectionDoesNotChangeTheRules) {
  FakePlatform fake("extends: connect-four-classic");
  fake.program.is_win = [](Console&, const reference::Board& board, reference::Cell cell) {
    return board.run_through(cell, reference::k_across).length >= 4 ||
           board.run_through(cell, reference::k_falling).length >= 4;
  };
  const reference::Rules rules = game_in(learnt_from(fake).yaml).rules;
  EXPECT_EQ(rules.connect, 4);
  EXPECT_TRUE(rules.diagonals);
}

TEST(Learn, APlaceholderIsUsedOnlyWhereTheTextVariesWithIt) {
  learn::Passage passage;
  passage.add("4 in a row: 1 of 12\n", {.rules = {}, .size = {3, 4}, .player = 1, .moves = 12});
  passage.add("4 in a row: 2 of 1\n", {.rules = {}, .size = {3, 4}, .player = 2, .moves = 1});
  Strings doubts;
  EXPECT_EQ(learn::Phrasing().text_of(passage.lines, doubts), "4 in a row: {player} of {moves}\n");
  EXPECT_EQ(doubts, Strings{});
}

void keep_a_tally(Console& console) {
  const auto number = [&](const std::string& prompt) {
    const std::optional<long long> typed = to_integer(console.ask(prompt));
    if (!typed) console.crash({.message = "ValueError"});
    return *typed;
  };
  for (long long total = 0, choice = 0; (choice = number("1. Add\n2. Show\n3. Quit\nChoice: ")) != 3;) {
    const long long mark = choice == 1 ? number("Mark after " + std::to_string(total) + ": ") : 0;
    const bool is_good = mark >= 0 && mark <= 20 && (choice == 1 || choice == 2);
    total += is_good ? mark : 0;
    console.print(!is_good ? "Invalid.\n" : choice == 1 ? "Added.\n" : std::to_string(total) + " in all\n");
  }
}

TEST(Learn, AnyOtherProgramStartsAConsoleLab) {
  FakePlatform fake;
  fake.program.main = keep_a_tally;
  const learn::Draft draft = learnt_from(fake);
  EXPECT_FALSE(draft.is_the_game);
  EXPECT_TRUE(contains(draft.yaml,
                       "answers:\n  \"Choice:\": {int: 1..2, bad: [0, 4], last: 3}\n"
                       "  \"Mark after\": {int: 0..20, bad: [-1, 21]}\n"))
      << draft.yaml;
  EXPECT_EQ(draft.files, (Files{{"solution/lab.py", "main()\n"}}));
}

TEST(Learn, ACopyOfTheSolutionIsNeverProvided) {
  FakePlatform fake;
  fake.program.main = [](Console& console) { console.print(console.ask("Name: ")); };
  const std::string code = "print(open('words.txt'), open('notes.txt'))\n";
  const learn::Draft draft =
      learn::learn_lab(fake, {.files = {{"lab.py", code}}},
                       {{"words.txt", "a b\n"}, {"notes.txt", "Try:\n" + code}, {"marks.csv", ""}});
  EXPECT_EQ(draft.files, (Files{{"provided/words.txt", "a b\n"}, {"solution/lab.py", code}}));
}

TEST(Learn, AProgramThatCannotStartIsAnError) {
  FakePlatform fake;
  fake.program.main = [](Console& console) { console.hang(); };
  EXPECT_THROW(learnt_from(fake), InputError);
  fake.program.main = [](Console&) {};
  EXPECT_THROW(learnt_from(fake), InputError);
}

}  // namespace
}  // namespace fourcheck
