#include "report/github.hpp"

#include <fmt/format.h>

#include <random>

#include "reference/dialogue.hpp"
#include "report/code_text.hpp"
#include "report/repair.hpp"
#include "report/terminal.hpp"
#include "util/sizes.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

using reference::fill_in;

/// GitHub cuts a message at 4,096 characters, and refuses a summary over 1 MiB.
constexpr std::size_t k_longest_annotation = 4000;
constexpr std::size_t k_longest_summary = 512 * k_kilobyte;

std::string command_data(const std::string& text) {
  return fill_in(fill_in(fill_in(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string command_property(const std::string& text) {
  return fill_in(fill_in(command_data(text), ":", "%3A"), ",", "%2C");
}

std::string annotation(const Finding& finding, const reference::Rules& rules, const std::string& path) {
  std::string properties;
  if (!path.empty()) properties += "file=" + command_property(path) + ",";
  if (!path.empty() && finding.line > 0) properties += fmt::format("line={},", finding.line);
  const std::string place = place_of(finding);
  std::string message = finding.message + "\n" + (place.empty() ? "" : "(" + place + ")\n") +
                        FaultLines().draw(finding) + finding_details(finding, rules, Palette(), "");
  if (message.size() > k_longest_annotation)
    message = visible(message.substr(
                  0, std::min(message.rfind('\n', k_longest_annotation), k_longest_annotation))) +
              "\n...";
  return fmt::format("::{} {}title={}::{}\n", finding.severity == Severity::error ? "error" : "warning",
                     properties, command_property(std::string(title_of(finding.kind))),
                     command_data(std::string(trim_end(message))));
}

std::string headline(const Report& report) {
  if (!report.score) return "Not graded";
  return fmt::format("{} / {} ({})", format_score(*report.score), format_score(k_max_score),
                     name_of(report.verdict));
}

/// Text that stays text in a line of Markdown or a table cell.
std::string markdown(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (contains("\\`*_[]<>&|~#$@:!", std::string_view(&c, 1))) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

std::string fenced(const std::string& text) {
  std::size_t longest = 2;
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return fmt::format("\n{0}text\n{1}\n{0}\n", std::string(longest + 1, '`'), trim_end(text));
}

std::string score_table(const Report& report, const reference::Rules& rules) {
  const std::vector<TestResult> tests = test_results(report, rules);
  std::string text = "\n| Group | Points | Cases failed |\n| --- | ---: | ---: |\n";
  for (const GroupScore& group : report.groups) {
    const std::string name = visible_line(group.name);
    const auto failed = std::ranges::count_if(tests, [&](const TestResult& test) {
      return test.group == name && test.status == TestResult::Status::failed;
    });
    text += fmt::format("| {} | {} / {} | {} |\n", markdown(name), format_score(group.score),
                        format_score(group.max_score), failed);
  }
  for (const Deduction& deduction : report.deductions)
    text += fmt::format("| {} | -{} | |\n", markdown(deduction.reason), format_score(deduction.points));
  const auto hidden = std::ranges::count_if(tests, [](const TestResult& test) {
    return test.hidden && test.status == TestResult::Status::failed && test.score >= 0;
  });
  return hidden > 0 ? text + "\n" + count_of(hidden, "hidden case") + " failed.\n" : text;
}

}  // namespace

std::string github_annotations(const Report& report, const reference::Rules& rules,
                               const RepositoryPath& path_of) {
  if (!report.score) return "::error title=Not graded::" + command_data(join(report.review, "\n")) + "\n";
  std::string text;
  for (const Finding& finding : report.findings)
    text += annotation(finding, rules, path_of(finding.file.empty() ? report.file : finding.file));
  return text + "::notice title=fourcheck::" + command_data(report.lab + ": " + headline(report)) + "\n";
}

std::string github_summary(const Report& report, const reference::Rules& rules,
                           std::optional<double> min_score) {
  std::string text = fmt::format("## {}: {}\n", markdown(report.lab), headline(report));
  if (!report.score) return text + fenced(join(report.review, "\n")) + "\n";
  if (min_score)
    text += fmt::format("\nThe passing mark of {:g} is {}.\n", *min_score,
                        is_passing(report, min_score) ? "reached" : "not reached");
  if (report.verdict < Verdict::compile_error) text += score_table(report, rules);
  const std::string repair = report.repair ? fenced(std::string(trim(repair_as_text(report)))) : "";
  if (repair.size() < k_longest_summary / 2) text += repair;
  for (const Finding& finding : report.findings) {
    const std::string block = fenced(finding_as_text(finding, rules));
    if (text.size() + block.size() > k_longest_summary) return text + "\nThe log has the other findings.\n\n";
    text += block;
  }
  for (const std::string& note : report.notes) text += "\n" + markdown(note) + "\n";
  return text + "\n";
}

std::string github_outputs(const Report& report) {
  return fmt::format("score={}\nverdict={}\n", report.score ? format_score(*report.score) : "",
                     name_of(report.verdict));
}

std::string with_workflow_commands_stopped(const std::string& text) {
  std::random_device random;
  const std::string token = fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
  return fmt::format("::stop-commands::{0}\n{1}\n::{0}::\n", token, trim_end(text));
}

}  // namespace fourcheck
