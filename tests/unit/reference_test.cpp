#include <gtest/gtest.h>

#include <sstream>

#include "disk/labs.hpp"
#include "reference/console.hpp"

namespace fourcheck {
namespace {

using reference::Result;

TEST(Reference, PrintsEveryTranscriptByteForByte) {
  int compared = 0;
  for (const auto& entry : fs::recursive_directory_iterator("tests/transcripts")) {
    if (entry.path().extension() != ".in") continue;
    const Spec spec = load_lab(entry.path().parent_path().filename().string());
    reference::Session session(spec.lab);
    std::istringstream in(read_file(entry.path(), k_megabyte));
    std::ostringstream out;
    std::ostringstream errors;
    EXPECT_EQ(play_on_console(session, in, out, errors), 0);
    EXPECT_EQ(out.str(), read_file(fs::path(entry.path()).replace_extension(".out"), k_megabyte))
        << entry.path();
    ++compared;
  }
  EXPECT_EQ(compared, 13);
}

TEST(Reference, ReadsIntegersAsPythonDoes) {
  EXPECT_EQ(reference::parse_integer(" +5\r"), 5);
  EXPECT_EQ(reference::parse_integer("-007"), -7);
  EXPECT_EQ(reference::parse_integer("1_0"), 10);
  EXPECT_GT(reference::parse_integer(std::string(30, '9')), 25);
  for (const char* line : {"", " ", "-", "4.5", "abc", "1__0", "_1", "1_", "4 5", "+-1", "0x10"}) {
    EXPECT_EQ(reference::parse_integer(line), std::nullopt) << line;
  }
}

TEST(Reference, DiagonalsWinOnlyWhereTheRulesSaySo) {
  reference::Lab lab = load_lab("connect-four").lab;
  const Strings diagonal = split_words("4 4 0 0 3 3 2 3 3 2 2 1 1");
  EXPECT_EQ(reference::play(lab, diagonal).result(), Result::unfinished);
  lab.rules.diagonals = true;
  EXPECT_EQ(reference::play(lab, diagonal).result(), Result::player_1);
}

TEST(Reference, ClassicLabNumbersItsColumnsFromOne) {
  const Spec spec = load_lab("connect-four-classic");
  const reference::Session session = reference::play(spec.lab, {"7"});
  EXPECT_TRUE(session.transcript().output.starts_with("1 2 3 4 5 6 7\n- - - - - - -\n"));
  EXPECT_EQ(session.board().at({0, 6}), 1);
  EXPECT_EQ(session.refusal_of("0"), reference::Refusal::column_too_low);
}

TEST(Reference, FullColumnLeavesTheBoardAlone) {
  reference::Board board({4, 5});
  for (int row = 0; row < 4; ++row) EXPECT_EQ(board.insert_chip(2, row % 2 + 1), row);
  const reference::Board before = board;
  EXPECT_EQ(board.insert_chip(2, 1), -1);
  EXPECT_EQ(board, before);
}

}  // namespace
}  // namespace fourcheck
