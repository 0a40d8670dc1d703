#include "grading/guess_lab.hpp"

#include <gtest/gtest.h>

#include "fake_platform.hpp"
#include "lab/catalog.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

std::string guess_for(const FakePlatform& fake, const std::string& file, const std::string& code) {
  return guess_lab(fake, built_in_labs(), {.files = {{file, code}}, .named_file = file}).name;
}

TEST(GuessLab, RefusesAProgramThatIsNoBoardGame) {
  FakePlatform fake;
  fake.program.main = [](Console& console) {
    for (;;) console.print("Result: " + console.ask("Menu\n----\n1. Add\n2. Exit\nChoose: ") + "\n");
  };
  for (const char* code :
       {"keyboard = input()\nprint(keyboard)", "player = 0\nprint('You win')", "rows = columns = 3"})
    EXPECT_THROW(guess_for(fake, "lab.py", code), InputError) << code;
}

TEST(GuessLab, KnowsAGameByItsPlayAlone) {
  FakePlatform fake("extends: find-four");
  EXPECT_EQ(guess_for(fake, "lab.py", "x()"), "find-four");
  fake.program.lab.rules.empty = '_';
  fake.program.on_move = [](Console& console, const reference::Board&) { console.hang(); };
  EXPECT_EQ(guess_for(fake, "lab.py", "x()"), "find-four");
}

TEST(GuessLab, KnowsABrokenGameByItsNameOrSource) {
  FakePlatform fake;
  fake.on_build = [](const BuildOptions&) { throw CompileError("no", "", 1, ""); };
  EXPECT_EQ(guess_for(fake, "findfour.py", "("), "find-four");
  EXPECT_EQ(guess_for(fake, "lab.py", "def is_board_full(board): print("), "find-four");
  EXPECT_EQ(guess_for(fake, "lab.py", "# Lab 5: Connect Four\n("), "connect-four");
  EXPECT_THROW(guess_for(fake, "lab.py", "print(1 +"), InputError);
}

std::optional<BetterLab> better_for(const FakePlatform& fake, const std::string& chosen,
                                    const std::string& file) {
  return better_lab(fake, resolve_lab(chosen), built_in_labs(), 500, [&](std::size_t) {
    return Submission{.files = {{file, "main()\n"}}};
  });
}

TEST(GuessLab, NamesTheLabThatAClassFitsFromASample) {
  const FakePlatform fake("extends: find-four");
  const BetterLab better = better_for(fake, "connect-four", "findfour.py").value_or(BetterLab{});
  EXPECT_EQ(better.name, "find-four");
  EXPECT_EQ(better.tried, 7);
  EXPECT_LE(fake.games[Speed::fresh], 14);
}

TEST(GuessLab, LeavesARightChoiceAloneAndStopsEarly) {
  const FakePlatform fake("extends: connect-four");
  EXPECT_FALSE(better_for(fake, "connect-four-2022", "connect_four.py"));
  EXPECT_LE(fake.games[Speed::fresh], 8);
}

}  // namespace
}  // namespace fourcheck
