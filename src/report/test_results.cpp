#include "report/test_results.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "report/code_text.hpp"
#include "report/terminal.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using Status = TestResult::Status;
using Findings = std::vector<const Finding*>;

/// One mistake can fail thousands of cases, and services refuse large reports.
constexpr int k_most_detailed_failures = 100;
constexpr const char* k_whole_program = "program";
constexpr const char* k_deductions = "deductions";

std::string on_one_line(std::string_view text) {
  return join(split_words(text, "\n"), " ");
}

Status status_of(const CaseResult& result, bool strict) {
  return !result.is_scored ? Status::skipped : result.passes(strict) ? Status::passed : Status::failed;
}

void explain(TestResult& test, const Findings& findings, const reference::Rules& rules, bool in_detail) {
  if (findings.empty()) return;
  test.message = on_one_line(findings[0]->message);
  test.file = findings[0]->file;
  test.line = findings[0]->line;
  if (!in_detail) return;
  Strings texts;
  for (const Finding* finding : findings) texts.push_back(finding_as_text(*finding, rules));
  test.details = join(texts, "\n");
}

/// The handout's game is a case, with a test of its own.
bool is_evidence_of(const Finding& finding, std::optional<Flaw> flaw) {
  if (finding.severity != Severity::error) return false;
  if (flaw == Flaw::out_of_bounds || flaw == Flaw::harmless_out_of_bounds)
    return finding.kind == FindingKind::out_of_bounds;
  if (flaw == Flaw::undefined_behaviour) return finding.kind == FindingKind::undefined_behaviour;
  return flaw == Flaw::crash_after_ending && finding.cases.empty() &&
         (finding.kind == FindingKind::crash || finding.kind == FindingKind::limit);
}

TestResult test_for(const Deduction& deduction, const Report& report, const reference::Rules& rules) {
  TestResult test{deduction.reason, k_deductions,     Status::failed,
                  report.verdict,   deduction.hidden, -deduction.points};
  Findings evidence;
  for (const Finding& finding : report.findings) {
    if (is_evidence_of(finding, deduction.flaw)) evidence.push_back(&finding);
  }
  explain(test, evidence, rules, true);
  test.message = fmt::format("{}: a deduction of {} points out of 100.", deduction.reason,
                             format_score(deduction.points));
  if (!test.details.empty()) test.details = test.message + "\n\n" + test.details;
  return test;
}

TestResult whole_program(const Report& report, std::string name, double max_score,
                         const reference::Rules& rules) {
  TestResult test{std::move(name), k_whole_program, Status::failed, report.verdict};
  test.max_score = max_score;
  Findings errors;
  for (const Finding& finding : report.findings) {
    if (finding.severity == Severity::error) errors.push_back(&finding);
  }
  explain(test, errors, rules, true);
  if (test.message.empty()) test.message = name_of(report.verdict);
  return test;
}

std::vector<TestResult> results_of_cases(const Report& report, const reference::Rules& rules) {
  std::map<std::string, Findings> findings_by_case;
  for (const Finding& finding : report.findings) {
    if (finding.severity != Severity::error) continue;
    for (const std::string& name : finding.cases) findings_by_case[name].push_back(&finding);
  }
  std::vector<TestResult> tests;
  std::set<std::string> names;
  int failures = 0;
  for (const CaseResult& result : report.cases) {
    TestResult test{result.name,
                    visible_line(result.group),
                    status_of(result, report.strict),
                    result.verdict,
                    result.hidden,
                    result.score,
                    result.max_score,
                    result.note};
    for (int copy = 2; !names.insert(test.name).second; ++copy)
      test.name = fmt::format("{} ({})", result.name, copy);
    if (test.status == Status::failed) {
      explain(test, findings_by_case[result.name], rules, ++failures <= k_most_detailed_failures);
      if (test.message.empty())
        test.message = result.hidden ? "A hidden case failed." : name_of(test.verdict);
    }
    tests.push_back(std::move(test));
  }
  for (const Deduction& deduction : report.deductions) tests.push_back(test_for(deduction, report, rules));
  if (failures == 0 && report.deductions.empty() && report.verdict != Verdict::pass)
    tests.push_back(whole_program(report, "the program as a whole", 0, rules));
  return tests;
}

}  // namespace

std::vector<TestResult> test_results(const Report& report, const reference::Rules& rules) {
  if (!report.score) {
    return {{.name = "the program is graded",
             .group = k_whole_program,
             .status = Status::not_graded,
             .verdict = report.verdict,
             .message = on_one_line(join(report.review, "\n"))}};
  }
  if (report.verdict == Verdict::missing)
    return {whole_program(report, "the program is handed in", k_max_score, rules)};
  if (report.verdict == Verdict::compile_error)
    return {whole_program(report, "the program compiles", k_max_score, rules)};
  return results_of_cases(report, rules);
}

std::string finding_as_text(const Finding& finding, const reference::Rules& rules) {
  const bool is_error = finding.severity == Severity::error;
  const std::string place = place_of(finding);
  return fmt::format("{}{}\n{}\n{}{}", is_error ? title_of(finding.kind) : "Warning (costs nothing)",
                     place.empty() ? "" : " (" + place + ")", finding.message, FaultLines().draw(finding),
                     finding_details(finding, rules, Palette(), ""));
}

bool is_passing(const Report& report, std::optional<double> min_score) {
  if (!report.score) return false;
  return min_score ? *report.score >= *min_score : report.verdict == Verdict::pass;
}

}  // namespace fourcheck
