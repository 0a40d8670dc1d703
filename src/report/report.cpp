#include "report/report.hpp"

#include <fmt/format.h>

#include <set>

namespace fourcheck {

Report student_view(Report report) {
  std::set<std::string> hidden_names;
  Verdict shown = Verdict::pass;
  for (CaseResult& result : report.cases) {
    if (result.hidden) {
      hidden_names.insert(result.name);
      result.name = fmt::format("hidden case {}", hidden_names.size());
      result.note.clear();
      if (result.verdict > Verdict::pass) result.verdict = Verdict::wrong_answer;
    }
    shown = std::max(shown, result.verdict);
  }
  if (hidden_names.empty()) return report;

  // How a hidden case failed is more than pass or fail.
  if (report.verdict < Verdict::compile_error && report.verdict > Verdict::wrong_answer) {
    report.verdict = std::max(shown, Verdict::wrong_answer);
    report.logic = std::min(report.logic, report.verdict);
  }
  std::erase_if(report.findings, [](const Finding& finding) { return finding.hidden; });
  for (Finding& finding : report.findings) {
    std::erase_if(finding.cases, [&](const std::string& name) { return hidden_names.contains(name); });
  }
  return report;
}

std::string format_score(double score) {
  std::string text = fmt::format("{:.2f}", score);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace fourcheck
