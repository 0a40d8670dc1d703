// The class as JSON: class.json for scripts, and the data that the dashboard's script reads.
#include "course/dashboard.hpp"
#include "report/html.hpp"
#include "report/repair.hpp"
#include "util/json.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr int k_class_schema = 1;

Json student_json(const StudentResult& result) {
  const auto path = [&](const char* folder, const char* extension) {
    return result.file_stem.empty() ? Json() : Json(folder + result.file_stem + extension);
  };
  Json groups = Json::array();
  for (const GroupScore& group : result.raw_score ? result.groups : std::vector<GroupScore>{})
    groups.push_back({{"name", group.name}, {"score", group.score}, {"max_score", group.max_score}});
  Json deductions = Json::array();
  for (const Deduction& deduction : result.deductions)
    deductions.push_back({{"reason", deduction.reason}, {"points", deduction.points}});
  Json by_hand = Json::array();
  for (const HandScore& item : result.grade.by_hand)
    by_hand.push_back({{"name", item.name}, {"score", or_null(item.score)}, {"max_score", item.max_score}});
  Json steps = Json::array();
  for (const GradeStep& step : result.grade.steps)
    steps.push_back({{"text", step.text}, {"total", step.total}});
  Json comments = Json::array();
  for (const Comment& comment : result.grade.comments)
    comments.push_back(
        {{"text", comment.text}, {"file", or_null(comment.file)}, {"line", or_null(comment.line)}});
  Json settled = Json::array();
  for (const Concern& concern : result.concerns) {
    if (!concern.settled_by.empty())
      settled.push_back({{"text", concern.text}, {"reason", concern.settled_by}});
  }
  return {{"id", result.student.id},
          {"name", result.student.name},
          {"verdict", name_of(result.verdict)},
          {"score", or_null(result.grade.score)},
          {"max_score", k_max_score},
          {"report", path("reports/", ".json")},
          {"feedback", path("feedback/", ".html")},
          {"email", or_null(result.student.email)},
          {"language", or_null(result.language)},
          {"raw_score", or_null(result.raw_score)},
          {"groups", groups},
          {"deductions", deductions},
          {"submitted", result.student.time ? Json(result.student.time->text()) : Json()},
          {"late", result.grade.late},
          {"late_penalty", result.grade.late_penalty},
          {"adjustment", result.grade.adjustment},
          {"excused", result.grade.excused},
          {"override", or_null(result.grade.reason)},
          {"repair", result.repair ? Json{{"diff", result.repair->diff},
                                          {"score", result.repair->score},
                                          {"verdict", name_of(result.repair->verdict)}}
                                   : Json()},
          {"review", result.review()},
          {"passed_over", result.passed_over},
          {"settled", settled},
          {"hand_graded", by_hand},
          {"steps", steps},
          {"comments", comments},
          {"progress", name_of(result.progress)},
          {"grader", or_null(result.grader)},
          {"section", or_null(result.section)}};
}

/// For each file, its name and then its lines.
Json changes_json(const Repair& repair) {
  Json files = Json::array();
  for (const Excerpt& file : changed_lines(repair.diff)) {
    files.push_back(Json::array({file.file}));
    for (const CodeLine& line : file.lines)
      files.back().push_back(Json::array({name_of(line.mark), line.line, line.code, line.follows_gap}));
  }
  return files;
}

Json skipped_json(const ClassResults& results) {
  Json skipped = Json::array();
  for (const auto& [download, entries] : results.skipped) {
    for (const SkippedEntry& entry : entries)
      skipped.push_back({{"download", download}, {"name", entry.name}, {"reason", entry.reason}});
  }
  return skipped;
}

}  // namespace

std::string class_to_json(const ClassResults& results) {
  Json submissions = Json::array();
  for (const StudentResult& result : results.students) submissions.push_back(student_json(result));
  Json identical = Json::array();
  for (const std::vector<std::size_t>& set : results.identical_sets()) {
    identical.push_back(Json::array());
    for (const std::size_t at : set) identical.back().push_back(results.students[at].student.id);
  }
  Json json = {{"schema", k_class_schema},
               {"lab", results.lab},
               {"version", version()},
               {"part", or_null(results.part)},
               {"repairs", results.count_repairs()}};
  json["submissions"] = std::move(submissions);
  json["identical"] = std::move(identical);
  json["skipped"] = skipped_json(results);
  return json_text(json, 2) + "\n";
}

std::string dashboard_data(const ClassResults& results) {
  const std::vector<std::optional<double>> counted = counted_scores(results);
  Json students = Json::array();
  for (const StudentResult& result : results.students) {
    Json student = student_json(result);
    for (const char* unused :
         {"report", "max_score", "submitted", "comments", "hand_graded", "adjustment", "late_penalty"})
      student.erase(unused);
    student["name"] = result.shown_name();
    student["counted"] = or_null(counted[students.size()]);
    student["awaits_points"] = result.grade.awaits_hand_points;
    student["mistakes"] = student["places"] = Json::array();
    for (const OwnMistake& mistake : result.mistakes) {
      student["mistakes"].push_back(mistake.position);
      student["places"].push_back(mistake.place);
    }
    if (result.repair) student["repair"]["diff"] = changes_json(*result.repair);
    // Thousands of students must not each repeat the keys.
    for (Json& group : student["groups"])
      group = Json::array({group["name"], group["score"], group["max_score"]});
    for (Json& step : student["steps"]) step = Json::array({step["text"], step["total"]});
    for (Json& deduction : student["deductions"])
      deduction = Json::array({deduction["reason"], deduction["points"]});
    students.push_back(std::move(student));
  }
  Json mistakes = Json::array();
  for (const ClassMistake& mistake : results.mistakes)
    mistakes.push_back({{"title", mistake.title}, {"costs", mistake.example.severity == Severity::error}});
  Json json = {
      {"mistakes", mistakes}, {"identical", results.identical_sets()}, {"skipped", skipped_json(results)}};
  json["students"] = std::move(students);
  return json_for_script(json_text(json));
}

}  // namespace fourcheck
