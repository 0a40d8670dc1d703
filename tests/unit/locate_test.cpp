// Reading source text and traces for the line at fault. tests/e2e/test_lines.py has the rules on real
// programs.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "repair/locate/cause.hpp"
#include "repair/locate/idioms.hpp"
#include "repair/locate/scan.hpp"

namespace fourcheck::locate {
namespace {

using StatementKind = Statement::Kind;

Source source_in(const std::string& language, const std::string& text) {
  return {language, "f", "f", {{"f", text}}};
}

/// "C:main 2 3 R:true 'text" is a call, two lines, a return and some output. `<` takes a line of input.
Outcome run_of(std::string_view script) {
  Outcome outcome;
  Strings stack;
  for (const std::string& word : split_words(script)) {
    if (word.starts_with("C:")) stack.push_back(word.substr(2));
    const auto event = [&](char kind, std::string_view line, std::string_view value) {
      outcome.output += fmt::format("\x1e{}f\t{}\t{}\t{}\x1f", kind, stack.back(), line, value);
    };
    if (word.starts_with("C:")) event('C', "1", "");
    if (is_digit(word[0])) event('L', word, "");
    if (word.starts_with("R:")) event('R', "1", word.substr(2));
    if (word.starts_with("R:") || word == "throw") stack.pop_back();
    if (word[0] == '\'') outcome.output += word.substr(1);
    if (word == "<") outcome.reads.push_back(outcome.output.size());
  }
  return outcome;
}

constexpr const char* k_counting_python = R"(def won(board, col, chip):
    """Counts: if it can.
for show"""
    count = 0
    for r in range(len(board) - 1):
        if (board[r][col] ==
                chip):
            count += 1
            if count > 3: return True
        else:
            count = 0
    return False
while True:
    col = int(input("if: "))
    over = won(board, col, "x")
    if over:
        print("won")
)";

constexpr const char* k_flagging_c = R"(#define NEED 3
int won(char b[9][9], int r)
{
    int n = 0, yes = 0;
    for (int c = 0; c < width; c++) {
        if (b[r][c] == '}')
            n++;
        else if (n >= NEED) {
            yes = 1;
        } else n = 0;
    }
    do {
        r--;
    } while (r > 0);
    return yes;
}
int main() {
    while (1) {
        scanf("%d", &r);
        if (won(b, r))
            puts("won");
    }
}
)";

TEST(Outline, NestsByIndentation) {
  const Outline outline(source_in("python", k_counting_python));
  EXPECT_EQ(outline.at("f", 3), nullptr);
  EXPECT_EQ(outline.at("f", 7), outline.at("f", 6));
  EXPECT_EQ(outline.at("f", 11)->guard(), outline.at("f", 6));
  EXPECT_EQ(outline.at("f", 11)->enclosing(StatementKind::loop)->line, 5);
  EXPECT_EQ(outline.at("f", 12)->function()->name(), "won");
  EXPECT_EQ(outline.at("f", 12)->guard(), nullptr);
  EXPECT_EQ(outline.at("f", 14)->function(), nullptr);
  const Statements beside = outline.beside(outline.at("f", 9));
  ASSERT_EQ(beside.size(), 1U);
  EXPECT_TRUE(beside[0]->shares_a_line);
  EXPECT_EQ(truth_returned(*beside[0]), true);
}

TEST(Outline, NestsByBraces) {
  const Outline outline(source_in("c", k_flagging_c));
  EXPECT_EQ(outline.at("f", 7)->guard()->line, 6);
  EXPECT_EQ(outline.at("f", 9)->guard()->line, 8);
  EXPECT_EQ(outline.at("f", 10)->guard()->line, 8);
  EXPECT_FALSE(outline.at("f", 10)->shares_a_line);
  EXPECT_EQ(outline.at("f", 13)->guard()->line, 14);
  EXPECT_EQ(outline.at("f", 15)->function()->name(), "won");
  EXPECT_EQ(outline.at("f", 21)->function()->name(), "main");
  EXPECT_EQ(outline.number("NEED"), 3);
  EXPECT_EQ(outline.number("n"), std::nullopt);
}

TEST(Outline, TellsAStraySemicolonFromAnEmptyLoop) {
  const Outline outline(source_in("c",
                                  "void f() {\nif (a);\ng();\nwhile (b); {}\nwhile (getchar() != 10);\nif "
                                  "(c); else g();\ndo g(); while (d);\n{}\n}\n"));
  std::vector<int> lines;
  for (const Statement* one : those(outline.all(), [](auto* other) { return other->has_a_stray_semicolon; }))
    lines.push_back(one->line);
  EXPECT_EQ(lines, std::vector({2, 4}));
}

TEST(Outline, SurvivesAnyPieceOfAProgram) {
  for (const char* language : {"python", "cpp"}) {
    const std::string whole = std::string(k_flagging_c) + k_counting_python;
    for (std::size_t cut = 0; cut < whole.size(); cut += 3) {
      for (const std::string& piece : {whole.substr(0, cut), whole.substr(cut)}) {
        const Outline outline(source_in(language, piece));
        for (const Statement* statement : outline.all()) ASSERT_FALSE(statement->tokens.empty()) << piece;
      }
    }
    EXPECT_LT(Outline(source_in(language, std::string(100'000, '{'))).all().size(), 2U);
  }
}

TEST(Outline, KeepsTheStartOfATableAndNothingOfAHugeProgram) {
  const std::string table = "t = [" + join(Strings(20'000, "1"), ",") + "]\nf(t)\n";
  const Outline outline(source_in("python", table));
  EXPECT_EQ(outline.at("f", 1)->tokens.size(), 300U);
  EXPECT_EQ(outline.at("f", 2)->tokens[0], "f");
  EXPECT_TRUE(Outline(source_in("python", join(Strings(5'000, "n = 1"), "\n"))).all().empty());
}

TEST(Idioms, FindWhatIsAssigned) {
  const Outline outline(
      source_in("python", "a, b = 1, 2\nc = d = 0\ne: int = 5\nf(g=1)\nh = h + 1\ni += 2\n"));
  EXPECT_EQ(outline.number("b"), 2);
  EXPECT_EQ(outline.number("c"), 0);
  EXPECT_EQ(outline.number("e"), 5);
  EXPECT_EQ(outline.number("g"), std::nullopt);
  EXPECT_TRUE(adds_one(*outline.at("f", 5), "h"));
  EXPECT_TRUE(increases(*outline.at("f", 6), "i"));
  EXPECT_FALSE(adds_one(*outline.at("f", 6), "i"));
}

TEST(Idioms, MatchLiteralsAroundTheirPlaceholders) {
  EXPECT_EQ(likeness("Player {n} won!\\n", "Player 2 won!"), 10U);
  EXPECT_EQ(likeness("Player %d lost", "Player 2 won!"), 6U);
  EXPECT_EQ(likeness("Draw", "Player 2 won!"), 0U);
}

TEST(Trace, GivesBackThePlainRun) {
  const Outline outline(source_in("python", k_counting_python));
  Outcome outcome = run_of("C: 13 14 'ask < 15 C:won 4 'in R:false 'out 16 13 14 'ask <");
  const Trace trace(outline, outcome);
  EXPECT_EQ(outcome.output, "askinoutask");
  EXPECT_EQ(outcome.reads, (std::vector<std::size_t>{3, 11}));
  EXPECT_EQ(trace.statement(trace.printer_of(3))->line, 4);
  EXPECT_EQ(trace.statement(trace.printer_of(5))->line, 15);
  EXPECT_EQ(trace.statement(trace.reader_of(1))->line, 14);
  EXPECT_EQ(trace.statement(trace.turn(1).begin)->line, 15);
}

TEST(Trace, DropsWhatIsNoEventOfTheProgram) {
  const Outline outline(source_in("python", k_counting_python));
  Outcome outcome = run_of("C: 99 13 C:won 4 throw 14 'a");
  outcome.output += "\x1eLother\t\t4\t\x1f\x1e\x1f\x1eR\x1f\x1eLf\t";
  const Trace trace(outline, outcome);
  EXPECT_EQ(outcome.output, "a");
  ASSERT_EQ(trace.size(), 3);
  EXPECT_EQ(trace.step(2).previous, 0);
}

TEST(Scan, SeesALoopFallShortAndACountStayLow) {
  const Outline outline(source_in("python", k_counting_python));
  Outcome outcome = run_of("C:won 4 5 6 7 6 8 9 5 6 7 6 8 9 5 6 7 6 8 9 5 12 R:false");
  const Trace trace(outline, outcome);
  const Statement& loop = *outline.at("f", 5);
  EXPECT_EQ(trace.times(outline.at("f", 6), trace.whole()), 3);
  EXPECT_EQ(trace.rounds(&loop, trace.whole()), 3);
  EXPECT_EQ(trace.round_at(&loop, 6), 2);
  EXPECT_TRUE(falls_short(outline, trace, trace.whole(), loop, {4, 3}, 4));
  EXPECT_FALSE(falls_short(outline, trace, trace.whole(), loop, {3, 4}, 4));
  const Scan scan = scans_for(outline, *outline.at("f", 9)).at(0);
  EXPECT_EQ(scan.axis, Axis::rows);
  EXPECT_EQ(scan.threshold.value().count, 4);
  EXPECT_EQ(count_in(outline, trace, trace.whole(), scan).value().peak, 3);
}

TEST(Scan, FindsTheNumberBehindAThreshold) {
  const auto threshold = [](const std::string& first, const std::string& test) {
    const Outline outline(source_in("python", first + "\nfor c in row:\n  n += 1\n  if " + test + ": f()\n"));
    const Threshold found = scans_for(outline, *outline.at("f", 4)).at(0).threshold.value();
    return std::tuple(found.count, found.number, found.definition != nullptr);
  };
  // In another language the name would be a keyword.
  EXPECT_EQ(threshold("const = 5", "n > const - 2"), std::tuple(4, 5, true));
  EXPECT_EQ(threshold("need = 5", "n >= need"), std::tuple(5, 5, true));
  EXPECT_EQ(threshold("half = 64 >> 5", "n == 5"), std::tuple(5, 5, false));
}

TEST(Scan, KnowsHowFarAWindowGoes) {
  const Outline outline(source_in("java",
                                  "void f() {\nfor (int i = 0; i < h; i++)\nfor (int j = 0; j < w - 3; j++)\n"
                                  "if (b.get(i).get(j) == b.get(i).get(j + 3)) g();\n"
                                  "for (int i = row; i >= 0; i--)\ng(b[i][0]);\n}"));
  EXPECT_EQ(rounds_due(outline, *outline.at("f", 2), {6, 7}, 4), 6);
  EXPECT_EQ(rounds_due(outline, *outline.at("f", 3), {6, 7}, 4), 4);
  EXPECT_EQ(rounds_due(outline, *outline.at("f", 5), {6, 7}, 4), std::nullopt);
}

std::vector<int> lines_behind_the_last_step(const Outline& outline, std::string_view script) {
  Outcome outcome = run_of(script);
  const Trace trace(outline, outcome);
  const Span turn = trace.turn(trace.lines_taken());
  std::vector<int> lines;
  for (const int step :
       cause_behind(outline, trace, turn, turning_point(trace, turn, trace.size() - 1)).tests)
    lines.push_back(trace.statement(step)->line);
  return lines;
}

TEST(Cause, LeadsThroughAVariableAndACall) {
  const Outline outline(source_in("python", k_counting_python));
  EXPECT_EQ(lines_behind_the_last_step(outline,
                                       "C: 13 14 < 15 C:won 4 5 6 8 9 5 12 R:false 16 "
                                       "13 14 < 15 C:won 4 5 6 8 9 R:true 16 17"),
            (std::vector{16, 15, 9}));
}

TEST(Cause, LeadsThroughAFlagWithNoReturnValues) {
  const Outline outline(source_in("c", k_flagging_c));
  EXPECT_EQ(lines_behind_the_last_step(outline,
                                       "C:main 19 < 20 C:won 4 5 6 8 10 5 13 14 15 R: "
                                       "19 < 20 C:won 4 5 6 8 9 5 6 7 5 13 14 15 R: 21"),
            (std::vector{20, 15, 8}));
}

}  // namespace
}  // namespace fourcheck::locate
