#include <gtest/gtest.h>

#include "report/comments.hpp"
#include "review/name_mask.hpp"

namespace fourcheck {
namespace {

std::string place_in(const Files& sources, const Comment& comment, const Report& report = {}) {
  return place_of(placed({comment}, report, sources).at(0));
}

TEST(Comments, FollowTheirLineIntoALaterVersion) {
  const Comment comment{"a", "Why?", "a.py", 4, "  return"};
  EXPECT_EQ(place_in({{"a.py", "return\nx\nx\nx\n\treturn\nx\nreturn\n"}}, comment), "a.py, line 5");
  EXPECT_EQ(place_in({{"a-1.py", "return\r\n"}}, comment), "a-1.py, line 1");
  EXPECT_EQ(place_in({{"a.py", "x\nx\nx\nreturn 1\n"}}, comment), "On an earlier version of a.py");
  EXPECT_EQ(place_in({{"b.py", "return\n"}, {"c.py", "return\n"}}, comment), "On an earlier version of a.py");
}

TEST(Comments, OnALineThatAnyProgramHasDoNotJumpToAnother) {
  const Files sources = {{"a.py", "return\nfor row in board:\n"}};
  EXPECT_EQ(place_in(sources, {"a", "Why?", "a.py", 9, "return", "", true}), "On an earlier version of a.py");
  EXPECT_EQ(place_in(sources, {"a", "Why?", "a.py", 9, "for row in board:", "", true}), "a.py, line 2");
}

TEST(Comments, ForAMistakeStandAtEachStudentsOwnLine) {
  Report report;
  report.findings.push_back({.mistake = "A gap wins", .file = "b.py", .line = 2});
  const Comment comment{.id = "a", .text = "Why?", .mistake = heading_of(report.findings[0])};
  EXPECT_EQ(place_in({{"lab/a.py", "x\ny\n"}, {"lab/b.py", "x\ny\n"}}, comment, report), "lab/b.py, line 2");
  EXPECT_EQ(place_in({{"b.py", "x\n"}}, comment, report), "");
}

TEST(NameMask, BlanksTheNameAndLeavesTheCode) {
  NameMask mask;
  mask.add({.student = {"4412", "Max O’Núñez", "mnunez7@school.example"}});
  EXPECT_EQ(mask.code("# MAX Nunez, 4412, mnunez7\nbest = max(44120)"),
            "# ▒▒▒▒ ▒▒▒▒, ▒▒▒▒, ▒▒▒▒\nbest = max(44120)");
  EXPECT_EQ(mask.code("# max.nunez@home.example"), "# ▒▒▒▒.▒▒▒▒@home.example");
  EXPECT_EQ(mask.text("max_nunez/lab5.py"), "▒▒▒▒_▒▒▒▒/lab5.py");
  EXPECT_EQ(mask.html("<p class=\"Max\">Max</p><"), "<p class=\"Max\">▒▒▒▒</p><");
}

}  // namespace
}  // namespace fourcheck
