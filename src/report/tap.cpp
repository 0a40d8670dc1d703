#include "report/tap.hpp"

#include <fmt/format.h>

#include <set>

#include "lab/yaml.hpp"
#include "reference/dialogue.hpp"
#include "report/repair.hpp"
#include "util/unicode.hpp"

// No line here can hold "##[", which GitHub would take for a workflow command.
namespace fourcheck {
namespace {

using reference::fill_in;
using Status = TestResult::Status;

std::string description(const std::string& text) {
  return fill_in(fill_in(text, "\\", "\\\\"), "#", "\\#");
}

std::string quoted(const std::string& text) {
  return fill_in(yaml_string(text), "#[", "#\\x5b");
}

std::string comment(const std::string& text) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    lines += (line.empty() ? "#" : "# ") + fill_in(std::string(line), "#[", "#\\[") + "\n";
  return lines;
}

std::string diagnostics(const TestResult& test) {
  std::string text =
      fmt::format("  ---\n  message: {}\n  verdict: {}\n  score: {}\n  max_score: {}\n", quoted(test.message),
                  name_of(test.verdict), format_points(test.score), format_points(test.max_score));
  if (test.line > 0) text += fmt::format("  file: {}\n  line: {}\n", quoted(test.file), test.line);
  return text + "  ...\n";
}

}  // namespace

std::string report_to_tap(const Report& report, const reference::Rules& rules,
                          std::optional<double> min_score) {
  const std::vector<TestResult> tests = test_results(report, rules);
  std::string text = "TAP version 13\n";
  if (!report.score) return text + "Bail out! " + description(tests[0].message) + "\n";

  const bool passes = is_passing(report, min_score);
  text += fmt::format("1..{}\n", tests.size() + (min_score ? 1 : 0));
  int number = 0;
  std::set<std::string> explained;
  for (const TestResult& test : tests) {
    const bool failed = test.status == Status::failed;
    text += fmt::format("{} {} - {}", failed ? "not ok" : "ok", ++number,
                        description(test.group + ": " + test.name));
    if (test.status == Status::skipped) text += " # SKIP " + description(test.message);
    if (failed && passes) text += " # TODO not needed for the passing mark";
    text += "\n";
    if (failed) text += diagnostics(test);
    if (explained.insert(test.details).second) text += comment(test.details);
  }
  if (min_score)
    text +=
        fmt::format("{} {} - the score is at least {:g}\n", passes ? "ok" : "not ok", ++number, *min_score);
  text += comment(repair_as_text(report));
  for (const GroupScore& group : report.groups) {
    text += comment(fmt::format("{}: {} / {}", visible_line(group.name), format_score(group.score),
                                format_score(group.max_score)));
  }
  for (const Deduction& deduction : report.deductions)
    text += comment(fmt::format("{}: -{}", deduction.reason, format_score(deduction.points)));
  return text + comment(fmt::format("Score: {} / {} ({}).", format_score(*report.score),
                                    format_score(k_max_score), name_of(report.verdict)));
}

}  // namespace fourcheck
