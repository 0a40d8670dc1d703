// The line at fault, from the source to each writer.
#include <gtest/gtest.h>

#include "disk/labs.hpp"
#include "repair/source_lines.hpp"
#include "replay/json.hpp"
#include "replay/screen.hpp"
#include "report/code_text.hpp"
#include "report/feedback.hpp"
#include "report/github.hpp"
#include "report/gradescope.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "report/tap.hpp"
#include "report/terminal.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr const char* k_scanning_program =
    "def has_won(board):\n"
    "    for column in board:\n"
    "        count = 0\n"
    "\n"
    "        for row in range(3):\n"
    "            count += 1\n"
    "        if count == 4:\n"
    "            return True\n"
    "def main():\n"
    "    has_won([])\n";

Report report_quoting(std::vector<Finding> findings, Files files = {{"game.py", k_scanning_program}}) {
  Report report{
      .file = "game.py", .verdict = Verdict::wrong_answer, .score = 60, .findings = std::move(findings)};
  add_source_lines(report, {"python", "game.py", "game.py", std::move(files)});
  return report;
}

Finding missed_win_at(int line, std::vector<Suspect> suspects = {}) {
  return {.kind = FindingKind::missed_win,
          .message = "Missed.",
          .inputs = {"4", "4", "0", "1", "0", "1", "0", "1", "0"},
          .file = "game.py",
          .line = line,
          .function = "has_won",
          .suspects = std::move(suspects)};
}

std::size_t times_in(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(SourceLines, AreCountedAsCompilersCountThem) {
  const std::string utf16(
      "\xff\xfe"
      "a\0\n\0\xe9\0\n\0c\0",
      12);
  for (const std::string& bytes : Strings{"a\né\nc", "a\r\né\r\nc\r\n", "a\ré\nc", "a\n\xe9\nc\n", utf16}) {
    const std::vector<SourceLine> lines =
        report_quoting({missed_win_at(2)}, {{"game.py", bytes}}).findings[0].source;
    ASSERT_EQ(lines.size(), 3U) << visible(bytes);
    EXPECT_EQ(lines[1].code, "é");
    EXPECT_EQ(lines[2].line, 3);
  }
}

TEST(SourceLines, AreSafeAndBounded) {
  Finding finding = missed_win_at(1);
  finding.ran.assign(5000, {"game.py", 2});
  const Report report =
      report_quoting({finding}, {{"game.py", "\tx = '\x1b[2J'\n" + std::string(100'000, 'y')}});
  EXPECT_EQ(report.findings[0].source.at(0).code, "    x = '\\x1b[2J'");
  EXPECT_LT(report_to_json(report).size(), 150'000U);
}

TEST(SourceLines, DropPlacesOutsideTheFiles) {
  Finding elsewhere = missed_win_at(1, {{"game.py", 11}, {"other.py", 1}, {"game.py", -1}, {"game.py", 10}});
  elsewhere.file = "/usr/lib/random.py";
  elsewhere.ran = {{"game.py", 0}, {"game.py", 3}};
  const Report report = report_quoting({elsewhere, missed_win_at(11)});
  EXPECT_EQ(report.findings[0].file, "");
  EXPECT_EQ(report.findings[0].line, 0);
  ASSERT_EQ(report.findings[0].suspects.size(), 1U);
  EXPECT_EQ(report.findings[0].suspects[0].code, "    has_won([])");
  EXPECT_EQ(report.findings[0].ran.size(), 1U);
  EXPECT_EQ(report.findings[1].line, 0);
}

TEST(SourceLines, FindAFileByItsNameOnlyIfOneHasIt) {
  EXPECT_EQ(report_quoting({missed_win_at(1)}, {{"a/game.py", "x"}}).findings[0].file, "a/game.py");
  EXPECT_EQ(report_quoting({missed_win_at(1)}, {{"a/game.py", "x"}, {"b/game.py", "y"}}).findings[0].line, 0);
}

TEST(FaultLines, ShowEachLineOnceWithItsReason) {
  const Report report = report_quoting({missed_win_at(5, {{"game.py", 5, "it ran 3 times", "has_won"},
                                                          {"game.py", 10, "it calls", "main"},
                                                          {"game.py", 7, "it was false", "has_won"}})});
  EXPECT_EQ(place_of(report.findings[0]), "game.py:5, in has_won");
  EXPECT_EQ(FaultLines().draw(report.findings[0]), R"(
   3 | count = 0
   4 |
>  5 | for row in range(3):
     | ^ it ran 3 times
   6 |     count += 1
?  7 | if count == 4:
     | ^ it was false

Also worth a look:
in main
? 10 | has_won([])
     | ^ it calls
)");
}

TEST(FaultLines, ALaterFindingAddsOnlyWhatIsNew) {
  const Suspect loop{"game.py", 5, "it ran 3 times", "has_won"};
  const Suspect call{"game.py", 10, "it calls", "main"};
  const Report report = report_quoting(
      {missed_win_at(5, {loop, call}), missed_win_at(5, {loop, call, {"game.py", 6, "it raised"}})});
  FaultLines lines;
  lines.draw(report.findings[0]);
  EXPECT_EQ(lines.draw(report.findings[1]),
            "\nLine 5 is shown above.\n?  6 |     count += 1\n     |     ^ it raised\n");
}

TEST(FaultLines, NameTheFunctionThatHoldsTheLine) {
  EXPECT_EQ(place_of(missed_win_at(10, {{"game.py", 10, "it calls", "main"}})), "game.py:10, in main");
  EXPECT_EQ(place_of(missed_win_at(10)), "game.py:10");
}

TEST(FaultLines, WithoutALineAreHintsOrJustTheFunction) {
  const Report report =
      report_quoting({missed_win_at(0, {{"game.py", 7, "it was false", "has_won"}}), missed_win_at(0)});
  const std::string hints = FaultLines().draw(report.findings[0]);
  EXPECT_TRUE(contains(hints, "only a hint") && contains(hints, "?  7 | if count") && !contains(hints, ">"))
      << hints;
  EXPECT_EQ(place_of(report.findings[1]), "in has_won");
  EXPECT_EQ(FaultLines().draw(report.findings[1]), "");
}

TEST(FaultLines, ManySlipsGetALineEachAndNoneTwice) {
  std::vector<Finding> slips;
  for (const int line : {3, 3, 5, 5, 6, 6, 8, 8}) {
    slips.push_back(missed_win_at(line));
    slips.back().kind = FindingKind::wording;
  }
  const std::string text = report_for_terminal(report_quoting(slips), {}, Palette());
  EXPECT_EQ(times_in(text, " | "), 4U) << text;
  EXPECT_EQ(times_in(text, "game.py:"), 8U);
}

TEST(FaultLines, ReachEveryWriterAsText) {
  const Spec spec = load_lab("connect-four");
  const Files files = {{"game.py", "before = 1\n::error::<script>##[group]\x1b\nafter = 2\n"}};
  const Report report = report_quoting({missed_win_at(2, {{"game.py", 2, "a <b> fact", "has_won"}})}, files);
  const reference::Rules& rules = spec.lab.rules;
  const std::string page = feedback_page(spec, report, {});
  const std::string annotations =
      github_annotations(report, rules, [](const std::string& file) { return file; });
  const Strings for_logs = {report_to_junit(report, rules), report_to_tap(report, rules, {})};
  for (const std::string& text :
       {page, annotations, for_logs[0], for_logs[1], github_summary(report, rules, {}),
        results_of(report, rules, k_gradescope_results, {}), report_for_terminal(report, rules, Palette())}) {
    for (const char* part : {"game.py:2, in has_won", "before = 1", "after = 2", " fact"})
      EXPECT_TRUE(contains(text, part)) << part << " in " << text;
    EXPECT_FALSE(contains(text, "\x1b") || contains(text, "\n::error::"));
  }
  EXPECT_FALSE(contains(page, "::<script>") || contains(page, "<b>"));
  EXPECT_EQ(split_lines(annotations).size(), 2U);
  for (const std::string& text : for_logs) EXPECT_FALSE(contains(text, "##["));
}

TEST(FaultLines, AnOlderReportsPageStillQuotesItsLine) {
  const Report report{.score = 0, .findings = {missed_win_at(5)}};
  const std::string page = feedback_page(load_lab("connect-four"), report, {{"game.py", k_scanning_program}});
  EXPECT_EQ(times_in(page, "for row in range(3):"), 2U);
}

TEST(FaultLines, ThePlayerShowsWhatRanOnTheFaultyMoveAlone) {
  Finding finding = missed_win_at(7);
  for (int line = 1; line <= 8; ++line) finding.ran.push_back({"game.py", line, "", 12});
  auto spec = std::make_shared<const Spec>(load_lab("connect-four"));
  const auto load = [&](const std::string& json) {
    return read_json_games(json, "report.json", [&](const std::string&) { return spec; })
        .value()
        .at(0)
        .load();
  };
  const std::string json = report_to_json(report_quoting({finding}));
  const Game game = load(json);
  const auto screen = [&](int step, int height) {
    const Strings lines = draw_screen(Timeline(spec->lab, game.inputs), {.ran = game.ran},
                                      {.step = step, .width = 40, .height = height, .palette = Palette()});
    EXPECT_LE(std::ssize(lines), height);
    return join(lines, "\n");
  };
  EXPECT_TRUE(contains(screen(7, 30), "12x    1 | def has_won")) << screen(7, 30);
  EXPECT_TRUE(contains(screen(7, 15), "12x >  7 |") && !contains(screen(7, 15), "def has_won"))
      << screen(7, 15);
  EXPECT_FALSE(contains(screen(6, 30), "12x"));
  EXPECT_THROW(load(reference::fill_in(json, "\"times\": 12", "\"times\": \"x\"")), InputError);
}

}  // namespace
}  // namespace fourcheck
