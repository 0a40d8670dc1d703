#include "model/report.hpp"

#include <fmt/format.h>

#include <set>

#include "lab/spec.hpp"

namespace fourcheck {
namespace {

std::string without_spare_zeros(std::string number) {
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return number;
}

void forget_hidden_cases(Repair& repair) {
  if (std::erase_if(repair.failed_cases, [](const CaseResult& result) { return result.hidden; }) == 0) return;
  Verdict shown = Verdict::wrong_answer;
  for (const CaseResult& result : repair.failed_cases) shown = std::max(shown, result.verdict);
  repair.verdict = std::min(repair.verdict, shown);
}

}  // namespace

bool CaseResult::passes(bool strict) const {
  return verdict == Verdict::pass ||
         (verdict == Verdict::wrong_format && !strict && group != group::k_format);
}

Strings Finding::steps() const {
  Strings all = arguments;
  for (const Strings* more : {&inputs, &calls}) all.insert(all.end(), more->begin(), more->end());
  return all;
}

std::string trials_in_words(const Report& report) {
  return count_of(report.games_played, trial_noun(report.is_console)) +
         (report.is_console ? " made" : " played");
}

std::string heading_of(const Finding& finding) {
  return finding.mistake.empty() ? std::string(title_of(finding.kind)) : finding.mistake;
}

Report student_view(Report report) {
  if (report.repair && (!report.repair->for_students || report.repair->hidden)) report.repair.reset();
  if (report.repair) forget_hidden_cases(*report.repair);

  std::set<std::string> hidden_names;
  Verdict shown = Verdict::pass;
  for (CaseResult& result : report.cases) {
    if (result.hidden) {
      hidden_names.insert(result.name);
      result.name = fmt::format("hidden case {}", hidden_names.size());
      result.note.clear();
      if (result.verdict > Verdict::pass)
        result.verdict = result.passes(report.strict) ? Verdict::pass : Verdict::wrong_answer;
    }
    shown = std::max(shown, result.verdict);
  }
  if (hidden_names.empty()) return report;

  // How a hidden case failed is more than pass or fail.
  std::erase_if(report.flaws, [](const SeenFlaw& flaw) { return flaw.hidden; });
  for (const SeenFlaw& flaw : report.flaws) shown = std::max(shown, flaw.verdict);
  for (Deduction& deduction : report.deductions) {
    if (deduction.hidden)
      deduction = {"A fault that only hidden cases show", deduction.points, std::nullopt, true};
  }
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
  return without_spare_zeros(fmt::format("{:.2f}", score));
}

std::string format_points(double points) {
  return without_spare_zeros(fmt::format("{:.8f}", points));
}

double points_earned(const std::vector<GroupScore>& groups) {
  double points = 0;
  for (const GroupScore& group : groups) points += group.score;
  return points;
}

double points_deducted(const std::vector<Deduction>& deductions) {
  double points = 0;
  for (const Deduction& deduction : deductions) points += deduction.points;
  return points;
}

std::string score_arithmetic(const std::vector<GroupScore>& groups,
                             const std::vector<Deduction>& deductions) {
  if (deductions.empty()) return "";
  const double earned = points_earned(groups);
  const double deducted = points_deducted(deductions);
  return fmt::format(
      "{} from the cases - {} in deductions{}", format_score(earned), format_score(deducted),
      earned < deducted ? ", and a score is at least 0" : " = " + format_score(earned - deducted));
}

}  // namespace fourcheck
