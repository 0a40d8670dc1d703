// A slip that runs through every game is one finding and one charge, and hides no logic.
#include <gtest/gtest.h>

#include "fake_platform.hpp"

namespace fourcheck {
namespace {

using namespace reference;

struct KnownSlip {
  std::string heading;
  double score;
  std::function<void(FakeProgram&)> plant;
};

void print_bottom_row_first(FakeProgram& program) {
  program.picture = [lab = program.lab](const Board& board) {
    const BoardPicture picture(board, lab.dialogue.board, lab.rules);
    std::string text = picture.text();
    for (int row = 0; row < board.rows(); ++row) {
      for (int column = 0; column < board.columns(); ++column)
        text[picture.offset_of({board.rows() - 1 - row, column})] = lab.rules.symbol(board.at({row, column}));
    }
    return text;
  };
}

void print_emoji(FakeProgram& program) {
  program.picture = [lab = program.lab](const Board& board) {
    return fill_in(fill_in(print_board(board, lab), "x", "🔴"), "o", "🟡");
  };
}

void take_columns_from_1(FakeProgram& program) {
  program.lab.rules.first_column = 1;
}

void ask_to_begin(FakeProgram& program) {
  program.on_start = [](Console& console) {
    if (console.task != Task::call) console.ask("Press Enter to begin");
  };
}

const std::vector<KnownSlip> k_slips = {
    {"The board is printed upside down", 90, print_bottom_row_first},
    {"The columns are numbered wrongly", 90, take_columns_from_1},
    {"The board's sides are swapped", 90,
     [](FakeProgram& program) {
       program.on_size = [](Console&, Size& size) { std::swap(size.rows, size.columns); };
     }},
    {"No board is printed", 90,
     [](FakeProgram& program) { program.picture = [](const Board&) { return std::string(); }; }},
    {"The board has other symbols", 97.5, print_emoji},
    {"The board has other symbols", 97.5, [](FakeProgram& program) { program.lab.rules.empty = '*'; }},
    {"The board has other symbols", 97.5,
     [](FakeProgram& program) {
       program.lab.rules.chips = {'R', 'Y'};
       std::string& players = program.lab.dialogue.setup.back().text;
       players = fill_in(fill_in(players, ": x", ": R"), ": o", ": Y");
     }},
    {"There is an extra question before the game", 97.5, ask_to_begin},
    {"There is an extra question before the game", 97.5,
     [](FakeProgram& program) {
       ask_to_begin(program);
       program.on_size = [](Console& console, Size&) {
         for (int player = 0; player < 2; ++player) console.ask("What is your name?\n> ");
       };
     }},
    {"There is an extra question after the game", 97.5,
     [](FakeProgram& program) {
       program.on_game_over = [](Console& console) { console.ask("Play again? (y/n) "); };
     }},
};

Strings headings_in(const Report& report) {
  Strings headings;
  for (const Finding& finding : report.findings) headings.push_back(finding.mistake);
  return headings;
}

TEST(Dialects, EachIsOneFindingAndOneCharge) {
  for (const KnownSlip& slip : k_slips) {
    FakePlatform fake;
    slip.plant(fake.program);
    const Report report = fake.grade();
    EXPECT_EQ(headings_in(report), Strings{slip.heading});
    EXPECT_EQ(report.score, slip.score) << slip.heading;
    EXPECT_EQ(report.verdict, slip.score == 90 ? Verdict::wrong_answer : Verdict::wrong_format)
        << slip.heading;
  }
}

TEST(Dialects, LeaveTheCheckingOfInputRight) {
  for (const KnownSlip& slip : k_slips) {
    FakePlatform fake("extends: find-four");
    slip.plant(fake.program);
    const Report report = fake.grade();
    EXPECT_EQ(headings_in(report), Strings{slip.heading});
    for (const GroupScore& group : report.groups)
      EXPECT_TRUE(group.name == group::k_format || group.score == group.max_score)
          << slip.heading << group.name;
  }
}

TEST(Dialects, HideNoLogic) {
  const auto failed_cases = [](const std::function<void(FakeProgram&)>& plant) {
    FakePlatform fake;
    fake.program.is_win = [](Console&, const Board& board, Cell cell) {
      return board.run_through(cell, k_across).length >= 4;
    };
    plant(fake.program);
    Strings failed;
    for (const CaseResult& result : fake.grade().cases) {
      if (result.verdict > Verdict::wrong_format) failed.push_back(result.name);
    }
    return failed;
  };
  const Strings plain = failed_cases([](FakeProgram&) {});
  EXPECT_GT(plain.size(), 2U);
  for (const KnownSlip& slip : k_slips) EXPECT_EQ(failed_cases(slip.plant), plain) << slip.heading;
}

TEST(Dialects, SeveralAreNamedApartAndDeductedOnce) {
  FakePlatform fake;
  print_bottom_row_first(fake.program);
  take_columns_from_1(fake.program);
  ask_to_begin(fake.program);
  const Report report = fake.grade();
  EXPECT_EQ(headings_in(report),
            (Strings{"The board is printed upside down", "The columns are numbered wrongly",
                     "There is an extra question before the game"}));
  EXPECT_EQ(report.score, 87.5);
}

TEST(Dialects, AreFoundWithoutBoardsToo) {
  for (const KnownSlip& slip : k_slips) {
    if (!contains(slip.heading, "question") && !contains(slip.heading, "sides")) continue;
    FakePlatform fake;
    slip.plant(fake.program);
    fake.program.picture = [](const Board&) { return std::string(); };
    const Strings headings = headings_in(fake.grade());
    EXPECT_TRUE(headings.size() == 2 && has(headings, slip.heading)) << join(headings, "; ");
  }
}

TEST(Dialects, NumbersOverTheColumnsMayFollowTheSlip) {
  FakePlatform fake("extends: connect-four-classic");
  fake.program.lab.rules.first_column = 0;
  EXPECT_EQ(fake.grade().score, 90);
}

TEST(Dialects, AViewerShowsTheBoardThatWasPrinted) {
  FakePlatform fake;
  print_bottom_row_first(fake.program);
  const ShownGame shown = fake.grade().findings.at(0).shown.value();
  EXPECT_EQ(shown.steps.back().other_board, (Strings{"-x--", "----", "----", "----"}));
}

TEST(Dialects, AFindingSaysWhatToTypeIntoThisProgram) {
  FakePlatform fake;
  take_columns_from_1(fake.program);
  fake.program.is_win = [](Console&, const Board&, Cell) { return false; };
  const Finding missed = fake.grade().findings.at(1);
  EXPECT_EQ(join(missed.inputs, " "), "4 4 0 0 1 0 2 0 3");
  EXPECT_EQ(join(missed.typed, " "), "4 4 1 1 2 1 3 1 4");
}

TEST(Dialects, OneThatExplainsOnlySomeProbesIsRefused) {
  FakePlatform fake;
  fake.program.on_size = [](Console&, Size& size) {
    if (size.rows > size.columns) std::swap(size.rows, size.columns);
  };
  const Report report = fake.grade();
  EXPECT_EQ(report.findings.at(0).kind, FindingKind::wrong_board);
  EXPECT_TRUE(report.deductions.empty() || report.deductions[0].flaw != Flaw::dialect);
}

TEST(Dialects, StrictHasNone) {
  FakePlatform fake;
  fake.options.strict = true;
  take_columns_from_1(fake.program);
  const Report report = fake.grade();
  EXPECT_FALSE(has(headings_in(report), "The columns are numbered wrongly"));
  EXPECT_LT(report.score.value(), 30);
}

}  // namespace
}  // namespace fourcheck
