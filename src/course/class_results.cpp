#include "course/class_results.hpp"

namespace fourcheck {
namespace {

/// A game shows a mistake better than no game, a public one better than a hidden one, and a short one best.
auto rank_as_example(const Finding& finding) {
  const std::size_t steps = finding.steps().size();
  return std::tuple(steps == 0, finding.hidden, steps);
}

/// A faulty line that spoils both the games and a function's own test is one mistake.
bool is_told_by_a_game(const Finding& finding, const Report& report) {
  return finding.kind == FindingKind::function && finding.line > 0 &&
         std::ranges::any_of(report.findings, [&](const Finding& other) {
           return other.kind != FindingKind::function && other.severity == Severity::error &&
                  other.line == finding.line && other.file == finding.file;
         });
}

/// A repair makes every game right, but may leave the wording and the required functions as they were.
bool outlasts_repair(const Finding& finding, const Report& report) {
  const auto is_its_case = [&](const CaseResult& failed) { return has(finding.cases, failed.name); };
  return finding.is_about_text() || (finding.kind == FindingKind::function && report.repair &&
                                     std::ranges::any_of(report.repair->failed_cases, is_its_case));
}

}  // namespace

const char* name_of(ReviewProgress progress) {
  return progress == ReviewProgress::reviewed        ? "reviewed"
         : progress == ReviewProgress::changed_since ? "changed"
                                                     : "not-reviewed";
}

bool StudentResult::has_conflict() const {
  return std::ranges::any_of(concerns, [](const Concern& concern) { return !concern.conflict.empty(); });
}

Strings StudentResult::review() const {
  Strings open;
  for (const Concern& concern : concerns) {
    if (concern.settled_by.empty()) open.push_back(concern.text);
  }
  return open;
}

std::optional<double> StudentResult::exported_score(bool missing_is_zero) const {
  // Under --strict a program with the wrong name is `missing` too, and has earned its zero.
  const bool is_settled = !concerns.empty() && !concerns[0].settled_by.empty();
  const bool handed_in_nothing = verdict == Verdict::missing && file.empty() && !grade.set_by_hand &&
                                 grade.adjustment == 0 && !is_settled;
  return handed_in_nothing && !missing_is_zero ? std::nullopt : grade.score;
}

std::vector<std::vector<std::size_t>> ClassResults::identical_sets() const {
  std::map<std::string, std::vector<std::size_t>> by_hash;
  for (std::size_t at = 0; at < students.size(); ++at) {
    if (!students[at].sha256.empty()) by_hash[students[at].sha256].push_back(at);
  }
  std::vector<std::vector<std::size_t>> sets;
  for (auto& entry : by_hash) {
    std::vector<std::size_t>& set = entry.second;
    const std::string& team = students[set[0]].student.team;
    const auto is_in_team = [&](std::size_t at) {
      return !team.empty() && students[at].student.team == team;
    };
    if (set.size() > 1 && !std::ranges::all_of(set, is_in_team)) sets.push_back(std::move(set));
  }
  std::ranges::sort(sets);
  return sets;
}

std::size_t ClassResults::count_repairs() const {
  return std::ranges::count_if(students,
                               [](const StudentResult& result) { return result.repair.has_value(); });
}

void ClassTally::add(StudentResult result, const Report& report) {
  result.verdict = report.verdict;
  result.raw_score = report.verdict == Verdict::grader_error ? std::nullopt : report.score;
  result.file = report.file;
  result.language = report.language;
  result.sha256 = report.sha256;
  result.groups = report.groups;
  result.deductions = report.deductions;
  if (report.repair && result.raw_score)
    result.repair = Repair{report.repair->diff, report.repair->score, report.repair->verdict};
  if (report.verdict == Verdict::grader_error) {
    result.remarks.insert(result.remarks.begin(),
                          "Not graded, through no fault of the student: " + report.error);
  } else if (!report.review.empty()) {
    result.remarks.insert(result.remarks.begin(), report.review.begin(), report.review.end());
  } else if (report.verdict == Verdict::missing || !report.score) {
    result.remarks.insert(result.remarks.begin(),
                          report.findings.empty() ? "No program was found." : report.findings[0].message);
  }
  for (const GroupScore& group : report.groups) {
    if (!has(results_.groups, group.name)) results_.groups.push_back(group.name);
  }
  count_mistakes(result, report);
  count_cases(report);
  results_.students.push_back(std::move(result));
}

void ClassTally::count_mistakes(StudentResult& result, const Report& report) {
  for (const Finding& finding : report.findings) {
    if (is_told_by_a_game(finding, report)) continue;
    const std::string title = heading_of(finding);
    const auto [found, is_new] = mistakes_.try_emplace({finding.severity, title}, results_.mistakes.size());
    if (is_new) results_.mistakes.push_back({title});
    ClassMistake& mistake = results_.mistakes[found->second];
    if (is_new || rank_as_example(finding) < rank_as_example(mistake.example)) {
      mistake.example = finding;
      mistake.example_id = result.student.id;
    }
    if (std::ranges::count(result.mistakes, found->second, &OwnMistake::position) > 0) continue;
    const std::string place =
        (finding.file == report.file ? "line " : finding.file + ":") + std::to_string(finding.line);
    result.mistakes.push_back(
        {found->second, finding.line > 0 ? place : "", finding.hidden, outlasts_repair(finding, report)});
    ++mistake.students;
  }
}

void ClassTally::count_cases(const Report& report) {
  if (report.verdict >= Verdict::compile_error) return;
  for (const CaseResult& result : report.cases) {
    if (result.verdict == Verdict::skipped) continue;
    const auto [found, is_new] = cases_.try_emplace({result.group, result.name}, results_.cases.size());
    if (is_new) results_.cases.push_back({result.name, result.group, result.hidden});
    CaseTally& tally = results_.cases[found->second];
    ++tally.judged;
    if (result.passes(report.strict)) ++tally.passed;
  }
}

}  // namespace fourcheck
