// What replay makes of pastes, move lists and recordings as people really have them.
#include <gtest/gtest.h>

#include "replay/analysis.hpp"
#include "replay/read.hpp"
#include "util/errors.hpp"
#include "util/json.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

const Strings k_tower = {"4", "4", "0", "1", "0", "1", "0", "1", "0"};

reference::Transcript transcript_for(const std::string& lab, const Strings& inputs) {
  return reference::play(GameReader(lab).read_moves(4, 4, "").spec->lab, inputs).transcript();
}

Game pasted_game(const std::string& text) {
  return GameReader("").read_text(text, "paste").at(0).load();
}

Difference difference_in(const std::string& text) {
  return pasted_game(text).printed.value_or(ShownGame{}).difference.value_or(Difference{-1});
}

TEST(ReplayReading, AMissingEndingCountsOnlyInAPasteThatIsWhole) {
  const reference::Transcript right = transcript_for("connect-four", k_tower);
  for (const std::string& text : {right.terminal_view(), right.output}) {
    const auto ending_in = [&](const char* ending) {
      return difference_in(fill_in(text, "Player 1 won the game!\n", ending));
    };
    for (const char* exit : {"\nProcess finished with exit code 0\n", "PS C:\\lab> ", "mina@laptop lab % ",
                             "MacBook-Pro:lab mina$ ", "bash-3.2$ ", "mina@box:~/lab$ ls\n", "In [2]: ",
                             " ----jGRASP: operation complete.\n", "Program ended with exit code: 0",
                             "------\nBUILD SUCCESS\n------\n", "[Finished in 2.1s]",
                             "Disconnected from the target VM, address: 'localhost:5001'\n"}) {
      EXPECT_EQ(difference_in(text + exit).step, -1) << exit;
      EXPECT_EQ(ending_in(exit).step, 7) << exit;
      EXPECT_TRUE(contains(ending_in(exit).message, "ended without saying so")) << exit;
    }
    EXPECT_EQ(ending_in("").step, -1);
    EXPECT_EQ(ending_in("$$ Winner: Player 1 $$\n").step, -1);
    EXPECT_EQ(ending_in("== Player 1 won ==\nProcess finished with exit code 0\n").step, -1);
  }
}

TEST(ReplayReading, AnIllegalColumnEndsTheReplayAndBlamesNoProgram) {
  const std::string text = transcript_for("connect-four", {"4", "4", "0", "1"}).terminal_view() +
                           "9\nTraceback (most recent call last):\nIndexError: list index out of range\n";
  const Difference difference = difference_in(text);
  EXPECT_EQ(pasted_game(text).inputs, (Strings{"4", "4", "0", "1"}));
  EXPECT_EQ(difference.step, 2);
  EXPECT_TRUE(split_lines(text).at(difference.line - 1).ends_with("? 9"));
  EXPECT_TRUE(contains(difference.message, "move 3 ('9') is illegal: there is no such column"));
}

TEST(ReplayReading, AnEmptyLineCountsAsTypedOnlyIfTheCrashQuotesIt) {
  const auto message_for = [](const std::string& lab, const std::string& error) {
    return difference_in(transcript_for(lab, {"4", "4", "0"}).terminal_view() + "\n" + error + "\n").message;
  };
  for (const char* error :
       {"ValueError: invalid literal for int() with base 10: ''",
        "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"\""}) {
    EXPECT_TRUE(contains(message_for("connect-four", error), "move 2 ('') is illegal")) << error;
    EXPECT_TRUE(contains(message_for("find-four", error), "your program crashed")) << error;
  }
  EXPECT_EQ(message_for("connect-four", "EOFError: EOF when reading a line"), "");
}

TEST(ReplayReading, AnOddSymbolIsAWrongCellAndLosesNoRow) {
  for (const std::string lab : {"connect-four", "find-four"}) {
    const std::string right = transcript_for(lab, k_tower).terminal_view();
    const std::string empty = lab == "find-four" ? "." : "-";
    const auto lab_text = [&](const std::string& text) { return fill_in(text, "_", empty); };
    for (const auto& [odd, cell] : {std::pair<std::string, std::string>("*", "*"),
                                    {" ", " "},
                                    {"|", "|"},
                                    {"●", "?"},
                                    {"None", "?"},
                                    {"-1", "?"}}) {
      const Game game = pasted_game(fill_in(right, lab_text("x o _ _"), lab_text("x o " + odd + " _")));
      const ShownGame shown = game.printed.value_or(ShownGame{});
      EXPECT_EQ(join(shown.steps.at(2).other_board, "/"), lab_text("____/____/____/xo" + cell + "_")) << odd;
      const std::string name = cell == "?" ? "an unknown symbol" : "'" + odd + "'";
      EXPECT_TRUE(
          contains(shown.difference.value_or(Difference{}).message, "has " + name + " in row 0 of column 2"))
          << odd;
      EXPECT_TRUE(contains(game.texts.printed, "x o " + odd)) << odd;
    }
  }
}

TEST(ReplayReading, ARowThatIsShortOfACellHasNoOddSymbol) {
  const std::string text =
      fill_in(transcript_for("connect-four", k_tower).terminal_view(), "x o - -", "x o -");
  EXPECT_TRUE(contains(difference_in(text).message, "should have 4 rows of 4 cells"));
}

TEST(ReplayReading, APasteKeepsBothTextsAtItsDifference) {
  const std::string right = transcript_for("find-four", {"4", "4", "9", "0"}).terminal_view();
  const TextPair texts = pasted_game(fill_in(right, "no such column", "column is full")).texts;
  EXPECT_TRUE(texts.expected.starts_with("Error: no such column!"));
  EXPECT_TRUE(texts.printed.starts_with("Error: column is full!"));
}

TEST(ReplayReading, LinesMayEndInCrAlone) {
  const std::string paste = transcript_for("connect-four", k_tower).terminal_view();
  for (const std::string& text : {paste, join(k_tower, "\n")})
    EXPECT_EQ(pasted_game(fill_in(text, "\n", "\r")).inputs, k_tower);
}

TEST(ReplayReading, ABoardPrintedAgainAfterARefusalMovesNoOther) {
  const reference::Transcript right = transcript_for("find-four", {"4", "4", "0", "9", "1", "x", "0", "1"});
  for (const bool echoes : {false, true}) {
    std::string text;
    std::string board;
    for (const reference::Piece& piece : right.pieces) {
      const bool is_typed = piece.kind == reference::PieceKind::input;
      if (piece.kind == reference::PieceKind::board) board = right.text(piece);
      if (!is_typed || echoes) text.append(right.text(piece)).append(is_typed ? "\n" : "");
      if (piece.kind == reference::PieceKind::error) text += board;
    }
    const ShownGame shown = pasted_game(text).printed.value_or(ShownGame{});
    EXPECT_EQ(std::ranges::count(shown.steps, true, &ShownStep::has_right_board), 5) << text;
    EXPECT_FALSE(shown.difference);
  }
}

TEST(ReplayReading, ARunOfDigitsIsOneMoveEachWhereNoColumnHasTwo) {
  EXPECT_EQ(GameReader("connect-four-classic").read_moves({}, {}, "4453").inputs,
            (Strings{"4", "4", "5", "3"}));
  EXPECT_EQ(GameReader("connect-four-classic").read_moves({}, {}, "04").inputs, Strings{"04"});
  EXPECT_EQ(GameReader("").read_moves(4, 4, "03,01").inputs, (Strings{"4", "4", "03", "01"}));
  EXPECT_EQ(GameReader("").read_moves(4, 10, "09").inputs, (Strings{"4", "10", "0", "9"}));
  EXPECT_EQ(GameReader("").read_moves(4, 11, "10").inputs, (Strings{"4", "11", "10"}));
}

TEST(ReplayReading, AsciicastVersion1) {
  const std::string screen = fill_in(transcript_for("connect-four", k_tower).terminal_view(), "\n", "\r\n");
  const Json cast = {
      {"version", 1}, {"width", 80}, {"stdout", {{0.1, screen.substr(0, 9)}, {0.2, screen.substr(9)}}}};
  for (const int indent : {-1, 2}) EXPECT_EQ(pasted_game(json_text(cast, indent)).inputs, k_tower);
  try {
    pasted_game(json_text(cast, 2).substr(0, 200));
    ADD_FAILURE() << "half a recording was read";
  } catch (const InputError& error) {
    EXPECT_TRUE(contains(error.what(), "paste: this is not valid JSON: line")) << error.what();
  }
}

TEST(ReplayReading, OnlyAProvenMistakeIsMarked) {
  const Game game = GameReader("connect-four-classic").read_moves({}, {}, "44444433526");
  const Analysis analysis = analyze(Timeline(game.spec->lab, game.inputs), 0.01);
  EXPECT_EQ(analysis.moves.at(7).after, Outlook::loss);
  for (const JudgedMove& judged : analysis.moves) {
    if (judged.quality == Quality::sound) continue;
    EXPECT_TRUE(judged.before == Outlook::win || judged.before == Outlook::draw) << judged.move;
    EXPECT_TRUE(judged.after != Outlook::unknown || judged.wins_at_once) << judged.move;
  }
}

}  // namespace
}  // namespace fourcheck
