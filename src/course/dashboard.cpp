#include "course/dashboard.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>

#include "report/code_html.hpp"
#include "report/html.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_mistakes_shown = 100;
constexpr std::size_t k_mistakes_in_view = 8;
/// Ten bands of ten points, and one for full marks.
constexpr std::size_t k_bands = 11;

/// Sorted.
std::vector<double> scores_of(const ClassResults& results) {
  std::vector<double> scores;
  for (const std::optional<double>& score : counted_scores(results)) {
    if (score) scores.push_back(*score);
  }
  std::ranges::sort(scores);
  return scores;
}

std::string who_is_counted(const ClassResults& results) {
  const std::vector<std::optional<double>> scores = counted_scores(results);
  std::map<std::string, long long> left_out;
  long long waiting = 0;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    const Grade& grade = results.students[at].grade;
    waiting += grade.awaits_hand_points ? 1 : 0;
    if (!scores[at])
      ++left_out[grade.excused ? "excused"
                 : grade.score ? "with no program (0 in grades.csv)"
                               : "with no grade yet"];
  }
  Strings parts;
  for (const auto& [who, count] : left_out) parts.push_back(fmt::format("{} {}", count, who));
  return (waiting > 0 ? "These are the tests' scores, since hand-graded items are still empty for " +
                            count_of(waiting, "student") + ". "
                      : std::string("These are final grades. ")) +
         (parts.empty() ? "Everyone is counted." : "Not counted: " + join_prose(parts, "and") + ".");
}

void add_figures(Fields& fields, const ClassResults& results) {
  const std::vector<double> scores = scores_of(results);
  const std::size_t count = scores.size();
  const auto one_decimal = [&](double value) { return format_score(std::round(10 * value) / 10); };
  fields.set("students", std::to_string(results.students.size()));
  fields.set("scored", count_of(count, "student"));
  fields.set("counted", who_is_counted(results));
  const auto reviewed =
      std::ranges::count(results.students, ReviewProgress::reviewed, &StudentResult::progress);
  fields.set("is_in_review", reviewed > 0 || !results.hand_graded.empty());
  fields.set("reviewed", std::to_string(reviewed));
  fields.set("median", count == 0 ? "–" : one_decimal((scores[(count - 1) / 2] + scores[count / 2]) / 2));
  fields.set("mean",
             count == 0 ? "–" : one_decimal(std::accumulate(scores.begin(), scores.end(), 0.0) / count));

  std::array<std::size_t, k_bands> counts{};
  for (const double score : scores)
    ++counts.at(std::min(static_cast<std::size_t>(std::max(score, 0.0) / 10), k_bands - 1));
  fields.set("full_marks", std::to_string(counts.back()));
  Fields bands = empty_list();
  for (std::size_t band = 0; band < k_bands; ++band) {
    bands.push_back(
        FieldMap{{"band", std::to_string(band)},
                 {"from", std::to_string(10 * band)},
                 {"range", band + 1 == k_bands ? "full marks"
                                               : fmt::format("{} to under {}", 10 * band, 10 * band + 10)},
                 {"count", std::to_string(counts.at(band))},
                 {"height", std::to_string(percent(counts.at(band), std::ranges::max(counts)))}});
  }
  fields.set("bands", bands);
}

Fields verdicts(const ClassResults& results) {
  std::map<Verdict, std::size_t> counts;
  for (const StudentResult& result : results.students) ++counts[result.verdict];
  Fields list = empty_list();
  for (const auto& [verdict, count] : counts) {
    list.push_back(FieldMap{{"verdict", std::string(name_of(verdict))},
                            {"count", std::to_string(count)},
                            {"percent", std::to_string(percent(count, results.students.size()))}});
  }
  return list;
}

void add_mistakes(Fields& fields, const Spec& spec, const ClassResults& results) {
  std::vector<std::size_t> order(results.mistakes.size());
  std::iota(order.begin(), order.end(), 0);
  // Warnings cost nothing, so they come after every error.
  std::ranges::stable_sort(order, {}, [&](std::size_t at) {
    const ClassMistake& mistake = results.mistakes[at];
    return std::pair(mistake.example.severity, -static_cast<long long>(mistake.students));
  });
  Fields list = empty_list();
  for (std::size_t rank = 0; rank < std::min(order.size(), k_most_mistakes_shown); ++rank) {
    const ClassMistake& mistake = results.mistakes[order[rank]];
    list.push_back(FieldMap{{"index", std::to_string(order[rank])},
                            {"heading", mistake.title},
                            {"count", count_of(mistake.students, "student")},
                            {"percent", std::to_string(percent(mistake.students, results.students.size()))},
                            {"is_warning", mistake.example.severity == Severity::warning},
                            {"is_hidden", mistake.example.hidden},
                            {"is_folded", rank >= k_mistakes_in_view},
                            {"message", mistake.example.message},
                            {"example_id", mistake.example_id},
                            {"lines", fault_lines_html(mistake.example)},
                            {"evidence", evidence_html(spec, mistake.example, "Their program")}});
  }
  fields.set("mistakes", list);
  fields.set("has_folded_mistakes", order.size() > k_mistakes_in_view);
  fields.set("all_mistakes", order.size() > k_most_mistakes_shown
                                 ? fmt::format("the commonest {} of {}", k_most_mistakes_shown, order.size())
                                 : fmt::format("all {}", order.size()));
}

void add_deductions(Fields& fields, const ClassResults& results) {
  std::map<std::pair<std::string, double>, std::size_t> counts;
  for (const StudentResult& result : results.students) {
    for (const Deduction& deduction : result.deductions) ++counts[{deduction.reason, deduction.points}];
  }
  Fields list = empty_list();
  for (const auto& [deduction, count] : counts) {
    list.push_back(FieldMap{{"reason", deduction.first},
                            {"points", format_score(deduction.second)},
                            {"count", count_of(count, "student")},
                            {"percent", std::to_string(percent(count, results.students.size()))}});
  }
  fields.set("has_deductions", !counts.empty());
  fields.set("deductions", list);
}

void add_similarity(Fields& fields, const ClassResults& results) {
  fields.set("is_compared", results.comparison != nullptr);
  if (!results.comparison) return;
  fields.set("similar", results.comparison->summary(results.dismissals));
  fields.set("similar_age", results.comparison->age(results.students));
}

Fields case_groups(const ClassResults& results) {
  Strings names = results.groups;
  for (const CaseTally& tally : results.cases) {
    if (!has(names, tally.group)) names.push_back(tally.group);
  }
  Fields groups = empty_list();
  for (const std::string& name : names) {
    Fields cases = empty_list();
    for (const CaseTally& tally : results.cases) {
      if (tally.group != name) continue;
      cases.push_back(FieldMap{{"case", tally.name},
                               {"is_hidden", tally.hidden},
                               {"percent", std::to_string(percent(tally.passed, tally.judged))},
                               {"passed", fmt::format("{}/{}", tally.passed, tally.judged)}});
    }
    if (cases.is_non_empty_list()) groups.push_back(FieldMap{{"cases", cases}, {"group", name}});
  }
  return groups;
}

}  // namespace

std::vector<std::optional<double>> counted_scores(const ClassResults& results) {
  const bool awaits_points = std::ranges::any_of(
      results.students, [](const StudentResult& result) { return result.grade.awaits_hand_points; });
  std::vector<std::optional<double>> scores;
  for (const StudentResult& result : results.students) {
    const bool has_program = !result.file.empty() && !result.grade.excused;
    scores.push_back(!awaits_points ? result.exported_score(false)
                     : has_program  ? result.raw_score
                                    : std::nullopt);
  }
  return scores;
}

std::string dashboard_page(const Spec& spec, const ClassResults& results) {
  Fields fields;
  fields.set("lab", visible_line(results.title));
  fields.set("trial", trial_noun(spec.console != nullptr));
  fields.set("is_part", !results.part.empty());
  fields.set("part", results.part);
  fields.set("late_policy", results.late_policy);
  fields.set("version", std::string(version()));
  add_figures(fields, results);
  fields.set("verdicts", verdicts(results));
  add_mistakes(fields, spec, results);
  add_deductions(fields, results);
  add_similarity(fields, results);
  fields.set("has_repairs", results.count_repairs() > 0);
  fields.set("repairs", count_of(results.count_repairs(), "student"));
  fields.set("case_groups", case_groups(results));
  fields.set("data", dashboard_data(results));
  return html_page({visible_line(results.title) + ": class results",
                    render_template("course/web/dashboard.html", fields),
                    {"course/web/dashboard.css"},
                    {"report/web/dom.js", "course/web/dashboard.js"}});
}

}  // namespace fourcheck
