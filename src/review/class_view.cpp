#include <cctype>

#include "course/decisions.hpp"
#include "report/html.hpp"
#include "review/views.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_comments_offered = 300;
constexpr std::size_t k_alias_length = 5;

std::string alias_of(const std::string& key) {
  std::string alias = key.substr(0, k_alias_length);
  for (char& c : alias) c = static_cast<char>(std::toupper(c));
  return "Student " + alias;
}

/// The commonest first.
Json comments_to_reuse(const OpenClass& course) {
  std::map<std::string, long long> uses;
  for (const StudentResult& result : course.results().students) {
    for (const Comment& comment : result.grade.comments) {
      if (comment.mistake.empty()) ++uses[comment.text];
    }
  }
  std::vector<std::pair<std::string, long long>> ranked(uses.begin(), uses.end());
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, long long>::second);
  ranked.resize(std::min(ranked.size(), k_most_comments_offered));
  return ranked;
}

Strings notices(const OpenClass& course) {
  Strings notices = course.warnings();
  if (course.hides_names() && !notices.empty())
    notices = {
        "There are warnings about lateness or overrides that may name students. Show names to read them."};
  if (course.is_being_graded())
    notices.emplace_back(
        "A run of 'fourcheck grade' has not finished. Until it does, the scores are from before it.");
  return notices;
}

}  // namespace

std::string review_page(const OpenClass& course) {
  const std::string title = visible_line(course.spec().title);
  return html_page({.title = title + ": review",
                    .body = render_template("review/web/review.html", Fields("lab", title)),
                    .styles = {"review/web/review.css"},
                    .scripts = {"report/web/dom.js", "review/web/store.js", "review/web/forms.js",
                                "review/web/comments.js", "review/web/code.js", "review/web/settle.js",
                                "review/web/grade.js", "review/web/overview.js", "review/web/list.js",
                                "review/web/main.js"},
                    .is_served = true});
}

Json entry_view(const Entry& entry, const NameMask& mask) {
  Json values = Json::object();
  for (const auto& [name, value] : entry.values) {
    // What staff wrote is edited from this text, and so must come back whole.
    if (name != "file" && name != "code" && name != "path")
      values[name] = name == "reason" ? mask.text(value) : value;
  }
  return {{"who", entry.who},
          {"when", entry.when},
          {"what", mask.text(describe(entry))},
          {"values", values},
          {"path", mask.text(value_of(entry.values, "path"))},
          {"inFile", entry.id.empty()}};
}

Json slots_view(const std::map<std::string, InForce>& slots, const NameMask& mask) {
  Json view = Json::object();
  for (const auto& [key, in_force] : slots) {
    Json slot = {{"conflict", in_force.is_conflict()}, {"ids", Json::array()}, {"entries", Json::array()}};
    for (const Entry& entry : in_force.entries) {
      if (!entry.id.empty()) slot["ids"].push_back(entry.id);
      if (in_force.is_conflict() || !entry.values.empty()) slot["entries"].push_back(entry_view(entry, mask));
    }
    view[key] = std::move(slot);
  }
  return view;
}

Json student_line(const OpenClass& course, const StudentResult& result) {
  const std::string key = OpenClass::key_of(result.student.id);
  const bool hidden = course.hides_names();
  const InForce grader = course.policy().ledger.standing(result.student.id, slot::k_grader);
  Json graders = Json::array();
  Json grader_ids = Json::array();
  for (const Entry& entry : grader.entries) {
    grader_ids.push_back(entry.id);
    if (const std::string name = value_of(entry.values, "name"); !name.empty() && !has(graders, name))
      graders.push_back(name);
  }
  Json mistakes = Json::array();
  for (const OwnMistake& mistake : result.mistakes) mistakes.push_back(mistake.position);
  return {{"key", key},
          {"name", hidden ? alias_of(key) : result.shown_name()},
          {"id", hidden ? "" : result.student.id},
          {"section", result.section},
          {"team", result.student.team.empty() ? "" : OpenClass::key_of(result.student.team)},
          {"verdict", name_of(result.verdict)},
          {"tests", or_null(result.raw_score)},
          {"score", or_null(result.grade.score)},
          {"excused", result.grade.excused},
          {"late", result.grade.late},
          {"awaitsPoints", result.grade.awaits_hand_points},
          {"progress", name_of(result.progress)},
          {"looks", result.review().size()},
          {"conflict", result.has_conflict()},
          {"graders", graders},
          {"graderIds", grader_ids},
          {"mistakes", mistakes}};
}

Json class_view(const OpenClass& course) {
  const ClassResults& results = course.results();
  Json students = Json::array();
  for (const StudentResult& result : results.students) students.push_back(student_line(course, result));
  // The order of ids would give names away.
  if (course.hides_names())
    std::sort(students.begin(), students.end(),
              [](const Json& a, const Json& b) { return a["key"] < b["key"]; });
  Json mistakes = Json::array();
  for (const ClassMistake& mistake : results.mistakes) {
    mistakes.push_back({{"key", mistake.key()},
                        {"title", mistake.title},
                        {"count", mistake.students},
                        {"costs", mistake.example.severity == Severity::error}});
  }
  Json view = {{"folder", course.folder().shown()},
               {"namesHidden", course.hides_names()},
               {"latePolicy", results.late_policy},
               {"notices", notices(course)}};
  view["mistakes"] = std::move(mistakes);
  view["comments"] = comments_to_reuse(course);
  std::map<std::string, InForce> slots = course.policy().ledger.all_standing(k_whole_class);
  // They name students, and have a page of their own.
  std::erase_if(slots, [&](const auto& slot) { return results.dismissals.contains(slot.first); });
  view["slots"] = slots_view(slots, {});
  view["similar"] = results.comparison ? Json(results.comparison->summary(results.dismissals)) : Json();
  view["students"] = std::move(students);
  return view;
}

}  // namespace fourcheck
