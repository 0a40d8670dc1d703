// Tolerance must hide no wrong logic, and no style may hide right logic.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "judge/judge.hpp"
#include "suite/suite.hpp"
#include "util/random.hpp"

namespace fourcheck {
namespace {

using namespace reference;

const Lab& plain_lab() {
  static const Lab lab = load_lab("connect-four").lab;
  return lab;
}

/// The same game in a random student's style.
Lab restyled(Random& random) {
  Lab lab = plain_lab();
  Dialogue& text = lab.dialogue;
  const auto pick = [&](const Strings& options) { return random.pick(options); };
  text.welcome = pick({"", "Welcome to Connect Four! First to four wins; a full board is a draw.\n"});
  text.question(Subject::rows)->prompt = pick({"Height?", "Enter the number of rows: ", "rows\n", ""});
  text.question(Subject::columns)->prompt = pick({"Length? ", "Enter the number of columns:\n", ""});
  text.setup.back().text = pick({"", "Player 1 : x\nPlayer 2 : o\n"});
  text.question(Subject::column)->prompt =
      pick({"Player {player}, pick a column to drop into: ", "{chip} to move\n", "No winner yet. Column?"});
  text.win = pick(
      {"Player {player} wins!", "Congratulations, {chip}!\n", "The winner is player {player}.\nGoodbye\n"});
  text.draw = pick({"It's a tie!", "Draw. Nobody Wins.\n", "No one wins\n"});
  text.board.row = random.pick(std::vector<LineStyle>{
      {"", "", "", ""}, {"| ", "", " | ", " |"}, {"['", "", "', '", "']"}, {" ", "", "  ", "  "}});
  text.board.above = random.pick(
      std::vector<std::vector<LineStyle>>{{}, {{"+", "---", "+", "+"}}, {{"", "{column}", " ", ""}}});
  // A rule under the board, and perhaps over it, that looks just like an empty row.
  if (random.below(4) == 0) {
    LineStyle rule = text.board.row;
    rule.cell = "-";
    text.board.below = {rule};
    if (random.below(2) == 0) text.board.above = {rule};
  }
  text.board.after = pick({"", "\n", "\n\n"});
  return lab;
}

Verdict verdict_of(const Strings& lines, const std::string& output, bool wants_more = false) {
  return Judge(false)
      .judge(play(plain_lab(), lines), {.output = output, .wanted_more_input = wants_more})
      .verdict;
}

template <typename Check>
void for_many_games(Check check) {
  Random random(5);
  for (std::size_t index = 0; index < 400; ++index) {
    const Lab style = restyled(random);
    const Strings lines = random_game(style, 3, index);
    const Session styled = play(style, lines);
    SCOPED_TRACE(styled.transcript().output);
    check(lines, styled, random);
  }
}

TEST(Tolerance, RightLogicInAnyStyleIsOnlyWrongFormat) {
  for_many_games([](const Strings& lines, const Session& styled, Random&) {
    ASSERT_EQ(verdict_of(lines, styled.transcript().output), Verdict::wrong_format);
  });
}

TEST(Tolerance, OneWrongCellIsAWrongAnswer) {
  for_many_games([](const Strings& lines, const Session& styled, Random& random) {
    std::string output = styled.transcript().output;
    const int move = random.between(1, static_cast<int>(styled.moves().size()));
    for (const Piece& piece : styled.transcript().pieces) {
      if (piece.kind == PieceKind::board && piece.moves_made == move)
        output[output.find('x', piece.offset)] = random.below(2) == 0 ? 'o' : '-';
    }
    ASSERT_EQ(verdict_of(lines, output), Verdict::wrong_answer);
  });
}

TEST(Tolerance, ABoardThatIsARowTooTallIsAWrongAnswer) {
  const Session tall = play(plain_lab(), split_words("5 4 0 0 1 1 2 2 3"));
  EXPECT_EQ(verdict_of(split_words("4 4 0 0 1 1 2 2 3"), tall.transcript().output), Verdict::wrong_answer);
}

TEST(Tolerance, AnyOtherEndingIsAWrongAnswer) {
  for_many_games([](const Strings& lines, const Session& styled, Random&) {
    const Lab& style = styled.lab();
    const Piece& ending = styled.transcript().pieces.back();
    const std::string body = styled.transcript().output.substr(0, ending.offset);
    for (const std::string& other :
         {for_player(style.dialogue.win, 1, style), for_player(style.dialogue.win, 2, style),
          style.dialogue.draw, std::string(), std::string("None\n"), std::string("true\n")}) {
      if (other == styled.transcript().text(ending)) continue;
      ASSERT_EQ(verdict_of(lines, body + other), Verdict::wrong_answer) << other;
    }
    ASSERT_EQ(verdict_of(lines, body + for_player(style.dialogue.question(Subject::column)->prompt, 1, style),
                         true),
              Verdict::wrong_answer);
  });
}

TEST(Tolerance, LeavingOutTheFirstOrLastBoardIsFormatAlsoAmongErrorMessages) {
  const Lab lab = load_lab("find-four-2022").lab;
  for (const char* typed : {"3 4 4", "3 4 x 4 0", "4 -1 4 5 0 1", "x 4 4 0 1 0 1 0 1 9 y 0"}) {
    const Session game = play(lab, split_words(typed));
    const bool is_unfinished = game.result() == Result::unfinished;
    for (const int left_out : {0, is_unfinished ? 0 : static_cast<int>(game.moves().size())}) {
      std::string output;
      std::string without_errors;
      for (const Piece& piece : game.transcript().pieces) {
        if (piece.kind == PieceKind::input ||
            (piece.kind == PieceKind::board && piece.moves_made == left_out))
          continue;
        output += game.transcript().text(piece);
        if (piece.kind != PieceKind::error) without_errors += game.transcript().text(piece);
      }
      const auto verdict = [&](const std::string& text) {
        return Judge(false).judge(game, {.output = text, .wanted_more_input = is_unfinished}).verdict;
      };
      EXPECT_EQ(verdict(output), Verdict::wrong_format) << output;
      EXPECT_EQ(verdict(without_errors), Verdict::wrong_answer) << without_errors;
    }
  }
}

TEST(Tolerance, LineEndsAreForgivenUnlessStrict) {
  const Session game = play(plain_lab(), split_words("4 4 0 0 1 1 2 2 3"));
  const std::string& exact = game.transcript().output;
  for (const std::string& output : {fill_in(exact, "\n", "\r\n"), fill_in(exact, "\n", "  \n"),
                                    exact + "\n\n", exact.substr(0, exact.size() - 1)}) {
    const Judgement lenient = Judge(false).judge(game, {.output = output});
    EXPECT_EQ(lenient.verdict, Verdict::pass);
    EXPECT_EQ(lenient.forgave_spaces, contains(output, " \n"));
    EXPECT_EQ(Judge(true).judge(game, {.output = output}).verdict, Verdict::wrong_format);
  }
}

}  // namespace
}  // namespace fourcheck
