// The class as JSON: class.json for scripts, and the data that the dashboard's script reads.
#include "course/dashboard.hpp"
#include "reference/dialogue.hpp"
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
          {"passed_over", result.passed_over}};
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
  Json students = Json::array();
  for (const StudentResult& result : results.students) {
    Json student = student_json(result);
    for (const char* unused : {"report", "max_score", "submitted"}) student.erase(unused);
    student["mistakes"] = student["places"] = Json::array();
    for (const OwnMistake& mistake : result.mistakes) {
      student["mistakes"].push_back(mistake.position);
      student["places"].push_back(mistake.place);
    }
    if (result.repair) student["repair"]["diff"] = changes_json(*result.repair);
    // Thousands of students must not each repeat the keys.
    for (Json& group : student["groups"])
      group = Json::array({group["name"], group["score"], group["max_score"]});
    students.push_back(std::move(student));
  }
  Json mistakes = Json::array();
  for (const ClassMistake& mistake : results.mistakes)
    mistakes.push_back({{"title", mistake.title}, {"costs", mistake.example.severity == Severity::error}});
  Json json = {
      {"mistakes", mistakes}, {"identical", results.identical_sets()}, {"skipped", skipped_json(results)}};
  json["students"] = std::move(students);

  // "<" occurs only inside strings, where its escape means the same and cannot end the script element.
  return reference::fill_in(json_text(json), "<", "\\u003c");
}

}  // namespace fourcheck
