#include "course/decisions.hpp"
#include "report/code_html.hpp"
#include "report/comments.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "review/views.hpp"

namespace fourcheck {
namespace {

class StudentView {
 public:
  StudentView(const OpenClass& course, const StudentResult& result)
      : course_(course),
        result_(result),
        stored_(stored_for(course.folder(), result)),
        report_(result.file_stem.empty() ? Report{} : stored_.report()) {
    for (const StudentResult& member : course.results().students) {
      const bool is_in_team = !result.student.team.empty() && member.student.team == result.student.team;
      if (is_in_team && &member != &result) teammates_.push_back(student_line(course, member)["name"]);
      if (course.hides_names() && (is_in_team || &member == &result)) mask_.add(member);
    }
  }

  Json json() const {
    Json view = student_line(course_, result_);
    view["files"] = result_.files;
    view["submission"] = result_.submission_digest;
    view["teammates"] = teammates_;
    view["submitted"] = result_.student.time ? result_.student.time->text() : "";
    view["page"] = course_.hides_names() ? "" : result_.file_stem;
    view["notes"] = Json::array();
    for (const std::string& note : report_.notes) view["notes"].push_back(mask_.text(note));
    for (const std::string& file : result_.passed_over)
      view["notes"].push_back("Not read: " + mask_.text(file));
    for (const std::string& file : stored_.record.unused_files)
      view["notes"].push_back("Handed in, but not used by the program: " + mask_.text(file));
    view["sources"] = sources(stored_.record.sources);
    view["findings"] = findings();
    view["repair"] = report_.repair && result_.repair ? Json{{"score", report_.repair->score},
                                                             {"html", mask_.html(diff_html(*report_.repair))}}
                                                      : Json();
    view["candidates"] = candidates();
    view["comments"] = comments();
    add_grade(view);
    add_decisions(view);
    return view;
  }

 private:
  Json sources(const Files& files) const {
    Json list = Json::array();
    for (const auto& [path, text] : files)
      list.push_back({{"path", mask_.text(path)}, {"text", mask_.code(text)}});
    return list;
  }

  /// -1 if it is not among the sources.
  long position_of(const std::string& file) const {
    const Files& files = stored_.record.sources;
    const auto found = source_named(files, file);
    return found == files.end() ? -1 : std::distance(files.begin(), found);
  }

  /// The key of the class's mistake that a finding counts towards, or null.
  Json mistake_of(const Finding& finding) const {
    for (const OwnMistake& own : result_.mistakes) {
      const ClassMistake& mistake = course_.results().mistakes[own.position];
      if (mistake.title == heading_of(finding) && mistake.example.severity == finding.severity)
        return mistake.key();
    }
    return {};
  }

  Json findings() const {
    Json list = Json::array();
    for (const Finding& finding : report_.findings) {
      Json suspects = Json::array();
      for (const Suspect& suspect : finding.suspects)
        suspects.push_back({{"file", position_of(suspect.file)},
                            {"line", suspect.line},
                            {"reason", mask_.code(suspect.reason)}});

      list.push_back({{"heading", mask_.code(heading_of(finding))},
                      {"mistake", mistake_of(finding)},
                      {"message", mask_.text(finding.message)},
                      {"costs", finding.severity == Severity::error},
                      {"hidden", finding.hidden},
                      {"file", position_of(finding.file)},
                      {"line", finding.line},
                      {"suspects", suspects},
                      {"html", mask_.html(evidence_html(course_.spec(), finding, "Their program"))}});
    }
    return list;
  }

  Json candidates() const {
    Json list = Json::array();
    for (const Candidate& candidate : stored_.record.candidates) {
      const Report report = report_from_json(candidate.report_text, "a stored report");
      list.push_back({{"path", mask_.text(report.file)},
                      {"score", or_null(report.score)},
                      {"verdict", name_of(report.verdict)},
                      {"chosen", candidate.report_text == stored_.report_text},
                      {"sources", sources(candidate.sources)}});
    }
    return list;
  }

  Json comments() const {
    Json list = Json::array();
    std::vector<Comment> all = result_.grade.comments;
    all.insert(all.end(), result_.disputed_comments.begin(), result_.disputed_comments.end());
    for (const Comment& comment : placed(std::move(all), report_, stored_.record.sources)) {
      list.push_back({{"key", comment.id},
                      {"text", comment.text},
                      {"file", position_of(comment.file)},
                      {"line", comment.line},
                      {"place", mask_.text(place_of(comment))},
                      {"code", mask_.code(comment.code)},
                      {"shared", !comment.mistake.empty()}});
    }
    return list;
  }

  void add_grade(Json& view) const {
    view["groups"] = view["deductions"] = view["steps"] = view["items"] = Json::array();
    for (const GroupScore& group : result_.raw_score ? result_.groups : std::vector<GroupScore>{})
      view["groups"].push_back(Json::array({group.name, group.score, group.max_score}));
    for (const Deduction& deduction : result_.deductions)
      view["deductions"].push_back(Json::array({deduction.reason, deduction.points}));
    for (const GradeStep& step : result_.grade.steps)
      view["steps"].push_back(Json::array({step.text, step.total}));
    for (const HandScore& item : result_.file.empty() ? std::vector<HandScore>{} : result_.grade.by_hand)
      view["items"].push_back(
          {{"name", item.name}, {"most", item.max_score}, {"points", or_null(item.score)}});
  }

  void add_decisions(Json& view) const {
    const Ledger& ledger = course_.policy().ledger;
    view["concerns"] = view["history"] = Json::array();
    for (const Concern& concern : result_.concerns) {
      view["concerns"].push_back({{"key", concern.key},
                                  {"text", mask_.text(concern.text)},
                                  {"settledBy", mask_.text(concern.settled_by)},
                                  {"canStand", concern.can_stand},
                                  {"conflict", concern.conflict}});
    }
    view["slots"] = slots_view(in_force_for(result_, ledger), mask_);
    for (const Entry& entry : ledger.history(result_.student.id))
      view["history"].push_back(entry_view(entry, mask_));
  }

  const OpenClass& course_;
  const StudentResult& result_;
  StoredResult stored_;
  Report report_;
  Strings teammates_;
  NameMask mask_;
};

}  // namespace

Json student_view(const OpenClass& course, const StudentResult& result) {
  return StudentView(course, result).json();
}

}  // namespace fourcheck
