// A console lab's findings in each writer, and its cases as a file.
#include <gtest/gtest.h>

#include "lab/console/script.hpp"
#include "report/feedback.hpp"
#include "report/github.hpp"
#include "report/gradescope.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "report/steps.hpp"
#include "report/tap.hpp"
#include "report/terminal.hpp"
#include "suite/console/answer_key.hpp"

namespace fourcheck {
namespace {

Spec some_console_lab() {
  return parse_spec(parse_yaml("name: shop\nsolution: shop.py", "spec.yaml"));
}

/// As it is read from a file, where only the report says that it is a console lab's.
Report stored_console_report(const Finding& finding) {
  Report report{.lab = "shop", .is_console = true, .verdict = Verdict::wrong_answer, .score = 0};
  report.games_played = 3;
  report.cases = {{"sums", "logic", Verdict::wrong_answer}};
  report.findings = {finding};
  report.findings[0].cases = {"sums"};
  report.findings[0].games = 2;
  return report_from_json(report_to_json(report), "report.json");
}

TEST(ConsoleReport, EveryWriterSaysWhatToGiveAndSpeaksOfNoGame) {
  Finding finding{
      .kind = FindingKind::wrong_output, .message = "It is wrong.", .inputs = {"4", "4", "two words"}};
  finding.arguments = {"--loud"};
  finding.calls = {"total(3)"};
  const Report report = stored_console_report(finding);
  const std::string page = feedback_page(some_console_lab(), report, {});
  for (const std::string& text :
       {report_for_terminal(report, {}, Palette()), report_to_junit(report, {}),
        report_to_tap(report, {}, {}), github_summary(report, {}, {}),
        results_of(report, {}, k_gradescope_results, {}), page.substr(page.find("<body"))}) {
    for (const char* given : {"--loud", "total(3)", "two words"}) EXPECT_TRUE(contains(text, given)) << text;
    EXPECT_FALSE(contains(text, "game")) << text;
  }
}

TEST(ConsoleReport, LinesThatAreNotWordsStandAlone) {
  const Report report = stored_console_report({.inputs = {"1", "", "a  b"}});
  EXPECT_EQ(instructions_for(report.findings[0]).at(0).lines, (Strings{"1", "(empty line)", "a  b"}));
  EXPECT_EQ(instructions_for({.inputs = {"1", "", "a b"}}).at(0).lines, Strings{"1 (nothing) 'a b'"});
}

TEST(ConsoleReport, ArgumentsStayTextInAShell) {
  Finding finding;
  finding.arguments = {"-n", "", "it's $HOME", "*"};
  EXPECT_EQ(command_line_of(finding), R"(-n '' 'it'\''s $HOME' '*')");
}

TEST(ConsoleCases, AFileReadsBackAsTheSameCases) {
  const Spec spec = some_console_lab();
  const auto read = [&](const std::string& text) {
    CaseReader reader(spec);
    reader.add(parse_yaml(text, "cases.yaml"));
    return reader.finish();
  };
  const std::vector<Case> cases = read(R"(
- {inputs: ["1", "", "a: b"], arguments: ["-n", "x y"], hidden: true}
- {inputs: []}
- {new: {Box: [2.5]}, calls: [{put: ["12", 12, true, null, [[], -1]]}, size]})");
  EXPECT_EQ(read(cases_to_yaml(cases, spec)), cases);
}

TEST(AnswerKeys, AWordThatOnlyHiddenCasesPrintGoesWithThem) {
  console::AnswerKey key{"python", {"hello", "jackpot"}};
  key.sets = {{"open", "logic", {{{}, {"Hello\n"}}}},
              {"secret", "logic", {{{}, {"Hello, jackpot\n"}}}, false, true}};
  console::remove_hidden_sets(key);
  EXPECT_EQ(key.sets.size(), 1U);
  EXPECT_EQ(key.words, console::Vocabulary{"hello"});
}

}  // namespace
}  // namespace fourcheck
