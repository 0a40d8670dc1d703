#include "course/rescore.hpp"

#include <fmt/format.h>

#include <atomic>

#include "course/fingerprint.hpp"
#include "judge/score.hpp"
#include "os/parallel.hpp"
#include "report/json.hpp"
#include "util/json.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string repriced(const Spec& spec, Report report) {
  report.lab = spec.name;
  reprice(spec, report);
  return report_to_json(report);
}

}  // namespace

void reprice(const Spec& spec, Report& report) {
  if (report.score) apply_score(spec, report);
  if (!report.repair) return;
  Repair& repair = *report.repair;
  std::map<std::pair<std::string, std::string>, std::vector<Verdict>> failures;
  for (const CaseResult& failed : repair.failed_cases)
    failures[{failed.group, failed.name}].push_back(failed.verdict);
  std::vector<CaseResult> cases = report.cases;
  for (CaseResult& result : cases) {
    // Two cases may share a name.
    std::vector<Verdict>& verdicts = failures[{result.group, result.name}];
    result.verdict = verdicts.empty() ? Verdict::pass : verdicts.front();
    if (!verdicts.empty()) verdicts.erase(verdicts.begin());
  }
  const Score scored = score(spec.rubric, spec.deductions, cases, {}, report.strict);
  repair.score = scored.total;
  for (CaseResult& failed : repair.failed_cases) {
    const auto same = std::ranges::find_if(scored.cases, [&](const CaseResult& result) {
      return result.group == failed.group && result.name == failed.name;
    });
    if (same != scored.cases.end())
      std::tie(failed.score, failed.max_score) = std::pair(same->score, same->max_score);
  }
}

std::size_t rescore(const OutputFolder& folder, const Spec& spec, const std::string& fingerprint, int jobs) {
  const Strings stems = folder.stems();
  std::atomic<std::size_t> changed = 0;
  parallel_for(stems.size(), jobs, [&](std::size_t at, int /*worker*/) {
    const std::optional<StoredResult> stored = folder.load(stems[at]);
    if (!stored || !grades_alike(stored->record.fingerprint, fingerprint) ||
        stored->record.prices == prices_of(spec))
      return;
    Report report = stored->report();
    if (report.verdict == Verdict::grader_error) return;

    StudentRecord record = stored->record;
    record.prices = prices_of(spec);
    for (Candidate& candidate : record.candidates)
      candidate.report_text = repriced(spec, report_from_json(candidate.report_text, "a stored report"));
    folder.save(std::move(record), repriced(spec, std::move(report)));
    ++changed;
  });
  return changed;
}

std::string prices_of(const Spec& spec) {
  Strings prices = {spec.name};
  for (const RubricGroup& group : spec.rubric)
    prices.push_back(fmt::format("{} {}", group.name, group.points));
  for (const auto& [flaw, points] : spec.deductions)
    prices.push_back(fmt::format("{} -{}", name_of(flaw), points));
  return join(prices, ", ");
}

Scores published_scores(const OutputFolder& folder, const std::optional<FolderState>& state) {
  if (state && state->scores) return *state->scores;
  Scores scores;
  for (const std::string& stem : folder.stems()) {
    if (const std::optional<StoredResult> stored = folder.load(stem); stored && stored->report_text)
      scores[stem] = stored->report().score;
  }
  return scores;
}

Scores scores_in(const ClassResults& results) {
  Scores scores;
  for (const StudentResult& result : results.students) {
    if (!result.file_stem.empty()) scores[result.file_stem] = result.raw_score;
  }
  return scores;
}

Scores published_grades(const OutputFolder& folder) {
  Scores grades;
  try {
    const Json published = parse_json(read_if_present(folder.class_path()).value_or(""));
    for (const Json& student : published.at("submissions")) {
      if (student.at("score").is_number()) grades[student.at("id")] = student["score"].get<double>();
    }
  } catch (const Json::exception&) {
    return {};  // It is about to be written anew.
  }
  return grades;
}

Strings moved_scores(const Scores& before, const Scores& grades_before, const ClassResults& results) {
  const auto shown = [](std::optional<double> score) { return score ? format_score(*score) : "no grade"; };
  Strings lines;
  for (const StudentResult& result : results.students) {
    const auto earlier = before.find(result.file_stem);
    const Grade& grade = result.grade;
    const std::string who = visible_line(label_of({result.student.id, result.shown_name()}));
    if (earlier == before.end() || earlier->second == result.raw_score) {
      const auto given = grades_before.find(result.student.id);
      if (given != grades_before.end() && given->second != grade.score)
        lines.push_back(fmt::format("{}: final grade {} -> {}", who, shown(given->second),
                                    grade.excused ? "excused" : shown(grade.score)));
      continue;
    }
    const std::string after =
        grade.excused                     ? "; excused"
        : grade.score == result.raw_score ? ""
        : !grade.score
            ? "; no final grade yet"
            : "; " + shown(grade.score) + (grade.set_by_hand ? " by your override" : " as the final grade");
    lines.push_back(
        fmt::format("{}: {} -> {}{}", who, shown(earlier->second), shown(result.raw_score), after));
  }
  return lines;
}

}  // namespace fourcheck
