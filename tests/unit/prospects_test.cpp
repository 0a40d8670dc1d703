// How the page and the terminal player show an analysis. The analysis here is written by hand.
#include <gtest/gtest.h>

#include "judge/terminal.hpp"
#include "replay/read.hpp"
#include "replay/screen.hpp"
#include "replay/shown_analysis.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

struct AnalysedGame {
  /// `values` has a word for each step: the position's letter, then each column's. They are all for the
  /// player to move.
  AnalysedGame(int rows, int columns, const std::string& moves, const Strings& values, int mistake)
      : game(GameReader("connect-four").read_moves(rows, columns, moves)),
        timeline(game.spec->lab, game.inputs, {"Red", "Gold"}) {
    const auto outlook = [](char letter) {
      return letter == 'W'   ? Outlook::win
             : letter == 'D' ? Outlook::draw
             : letter == 'L' ? Outlook::loss
                             : Outlook::unknown;
    };
    Analysis analysis;
    for (const std::string& word : values) {
      JudgedPosition& position = analysis.positions.emplace_back(JudgedPosition{outlook(word[0])});
      for (const char letter : word.substr(1))
        position.columns.push_back(letter == '-' ? std::nullopt : std::optional(outlook(letter)));
    }
    analysis.moves.push_back({.move = mistake,
                              .quality = Quality::losing,
                              .exact = true,
                              .before = Outlook::draw,
                              .after = Outlook::loss});
    show_analysis(analysis, timeline, options);
  }

  std::string words_at(int step) const {
    return describe_prospects(timeline, options.prospects.at(step), step);
  }

  Game game;
  Timeline timeline;
  ViewerOptions options;
};

AnalysedGame short_game() {
  return {4, 5, "0,0,0,0", {"??????", "DD???L", "DLLLD?", "WW?LWD", "L-LLLL"}, 3};
}

TEST(Prospects, AreTheMoversAndUnprovenIsNeverADraw) {
  const AnalysedGame shown = short_game();
  EXPECT_EQ(shown.words_at(0), "Who wins is not proven. Red is to move: columns 0 to 4 are not proven.");
  EXPECT_EQ(shown.words_at(1),
            "Best play leads to a draw. Gold is to move: column 0 draws; column 4 loses; columns 1 to 3 are "
            "not proven.");
  EXPECT_EQ(shown.words_at(3),
            "Gold can force a win. Gold is to move: columns 0 and 3 win; column 4 draws; column 2 loses; "
            "column 1 is not proven.");
  EXPECT_EQ(shown.words_at(4), "Gold can force a win. Red is to move: columns 1 to 4 lose.");
  EXPECT_EQ(describe_course(shown.timeline, shown.options.prospects),
            "From the start: Who wins is not proven. From move 1: Best play leads to a draw. From move 3: "
            "Gold can force a win.");
}

TEST(Prospects, StandUnderTheirColumnsInTheTerminal) {
  const AnalysedGame shown = short_game();
  const auto screen_at = [&](int step) {
    return join(draw_screen(shown.timeline, shown.options, {.step = step, .palette = Palette()}), "\n");
  };
  EXPECT_TRUE(contains(screen_at(3), "\n     0  1  2  3  4 \n  o: W  ?  L  W  D \n")) << screen_at(3);
  EXPECT_TRUE(contains(screen_at(3), "\nWho wins: ?==![o]o\n"));
  EXPECT_TRUE(contains(screen_at(4), "\n  x:    L  L  L  L \n"));
  EXPECT_EQ(next_mistake(shown.options, 1), 3);
  EXPECT_EQ(next_mistake(shown.options, 4), 3);
}

TEST(Prospects, FitAnyWindowAndKeepTheMoveInSight) {
  std::string moves;
  for (int move = 0; move < 75; ++move) moves += std::to_string(move / 25 * 12) + ",";
  AnalysedGame shown(25, 25, moves, Strings(76, std::string(26, '?')), 40);
  for (const bool compares : {false, true}) {
    if (compares) shown.options.printed = ShownGame{std::vector<ShownStep>(76, {true})};
    for (const int width : {20, 41, 80}) {
      for (int height = 1; height <= 42; ++height) {
        for (const int step : {0, 40, 75}) {
          const Strings lines = draw_screen(
              shown.timeline, shown.options,
              {.step = step, .width = width, .height = height, .palette = Palette(height % 2 == 0)});
          ASSERT_LE(std::ssize(lines), height);
          for (const std::string& line : lines)
            ASSERT_LE(display_width(as_left_on_screen(line)), width) << line;
          ASSERT_EQ(contains(join(lines, "\n"), "[?]"), height >= (compares ? 16 : 14)) << height;
        }
      }
    }
  }
}

}  // namespace
}  // namespace fourcheck
