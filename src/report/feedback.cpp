#include "report/feedback.hpp"

#include <fmt/format.h>

#include <map>

#include "report/code_html.hpp"
#include "report/comments.hpp"
#include "report/feedback_text.hpp"
#include "report/html.hpp"
#include "report/repair.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_lines_of_context = 2;
constexpr std::size_t k_most_losses_in_view = 4;

class FeedbackPage {
 public:
  FeedbackPage(const Spec& spec, const Report& report, const Files& sources, const Grade* grade)
      : spec_(spec),
        report_(student_view(report)),
        sources_(sources),
        grade_(grade),
        comments_(grade != nullptr ? placed(grade->comments, report_, sources) : std::vector<Comment>{}) {}

  std::string html() const {
    Fields fields;
    fields.set("lab", visible_line(spec_.title));
    fields.set("name", visible_line(report_.name));
    fields.set("file", report_.file);
    fields.set("verdict", std::string(name_of(report_.verdict)));
    fields.set("summary", summary());
    fields.set("version", report_.version);
    add_score(fields);
    add_list(fields, "comments", comments());
    add_list(fields, "groups", groups());
    add_list(fields, "deductions", deductions());
    add_list(fields, "losses", losses());
    fields.set("lost_points",
               report_.score && *report_.score < k_max_score && report_.verdict < Verdict::compile_error);
    fields.set("arithmetic", score_arithmetic(report_.groups, report_.deductions));
    add_list(fields, "errors", findings(Severity::error));
    add_list(fields, "warnings", findings(Severity::warning));
    add_repair(fields);
    add_list(fields, "cases", cases());
    add_list(fields, "sources", listings());
    Fields notes = empty_list();
    if (report_.lab_is_guess) notes.push_back("The lab is a guess; name it with --lab.");
    for (const std::string& note : report_.notes) notes.push_back(note);
    if (report_.exhaustive) notes.push_back(report_.exhaustive->statement);
    add_list(fields, "notes", notes);
    return html_page({"Feedback for " + visible_line(report_.name),
                      render_template("report/web/feedback.html", fields),
                      {"report/web/feedback.css"}});
  }

 private:
  static void add_list(Fields& fields, const std::string& name, const Fields& list) {
    fields.set("has_" + name, list.is_non_empty_list());
    fields.set(name, list);
  }

  std::string summary() const {
    // The cause of a grader error names paths on the instructor's machine.
    if (report_.verdict == Verdict::grader_error)
      return "The grader could not do its job. That is not your fault. " +
             (grade_ == nullptr ? report_.error : "");
    if (!report_.score && grade_ != nullptr && (grade_->score || grade_->excused))
      return "The tests gave this submission no score.";
    if (!report_.score) return "A person needs to look at this submission before it can be graded.";
    if (report_.verdict == Verdict::missing)
      return report_.file.empty() ? "No program was found to grade."
                                  : "The file's name is wrong, so it was not run.";
    if (report_.verdict == Verdict::compile_error)
      return report_.is_console ? "The program does not compile, so it could not be run."
                                : "The program does not compile, so no game could be played.";
    const long errors = std::ranges::count(report_.findings, Severity::error, &Finding::severity);
    const std::string played = trials_in_words(report_) + ". ";
    if (report_.verdict == Verdict::pass) return played + "Everything passed.";
    const std::string hidden = hidden_losses();
    if (errors == 0) return played + (hidden.empty() ? "Not every case passed." : hidden);
    return played + count_of(errors, "thing") + " to fix." + (hidden.empty() ? "" : " " + hidden);
  }

  /// No finding tells of these, so their points would be gone without a word.
  std::string hidden_losses() const {
    Strings parts;
    for (const GroupScore& group : report_.groups) {
      long long count = 0;
      double points = 0;
      for (const CaseResult& result : report_.cases) {
        if (!result.hidden || result.group != group.name || result.score >= result.max_score) continue;
        ++count;
        points += result.max_score - result.score;
      }
      if (count > 0)
        parts.push_back(fmt::format("{} in {} failed, for {} points.", count_of(count, "hidden case"),
                                    group.name, format_score(points)));
    }
    return join(parts, " ");
  }

  void add_score(Fields& fields) const {
    const std::optional<double> score = grade_ != nullptr ? grade_->score : report_.score;
    fields.set("has_score", score.has_value());
    fields.set("score", score ? format_score(*score) : grade_in_words(grade_ != nullptr ? *grade_ : Grade{}));
    Fields steps = empty_list();
    const bool is_changed = grade_ != nullptr && score && (grade_->steps.size() > 1 || !report_.score);
    for (std::size_t at = 0; is_changed && at < grade_->steps.size(); ++at) {
      const GradeStep& step = grade_->steps[at];
      // The tests' step has its number in its words.
      steps.push_back(FieldMap{{"step", step.text},
                               {"total", at == 0 && report_.score ? "" : "= " + format_score(step.total)}});
    }
    add_list(fields, "steps", steps);
    fields.set("tests_differ", report_.score && (is_changed || !score));
    fields.set("tests", format_score(report_.score.value_or(0)));
  }

  Fields comments() const {
    Fields list = empty_list();
    for (const Comment& comment : comments_) {
      list.push_back(FieldMap{{"text", comment.text},
                              {"place", place_of(comment)},
                              {"is_link", comment.line > 0},
                              {"anchor", anchor_of(comment.file, comment.line)},
                              {"has_code", !trim(comment.code).empty()},
                              {"code", std::string(trim(comment.code))}});
    }
    return list;
  }

  Fields groups() const {
    Fields list = empty_list();
    for (const GroupScore& group : report_.score ? report_.groups : std::vector<GroupScore>{}) {
      list.push_back(FieldMap{{"group", group.name},
                              {"points", format_score(group.score) + " / " + format_score(group.max_score)},
                              {"percent", std::to_string(percent(group.score, group.max_score))}});
    }
    return list;
  }

  Fields deductions() const {
    Fields list = empty_list();
    for (const Deduction& deduction : report_.deductions) {
      list.push_back(FieldMap{{"reason", deduction.reason}, {"points", format_score(deduction.points)}});
    }
    return list;
  }

  /// The groups that lost points, each with the cases that lost them.
  Fields losses() const {
    Fields list = empty_list();
    if (!report_.score || report_.verdict >= Verdict::compile_error) return list;
    for (const GroupScore& group : report_.groups) {
      Fields lost = empty_list();
      for (const CaseResult& result : report_.cases) {
        if (result.group != group.name || result.score >= result.max_score) continue;
        lost.push_back(FieldMap{{"case", result.name},
                                {"note", result.note},
                                {"points", format_points(result.max_score - result.score)}});
      }
      if (!lost.is_non_empty_list()) continue;
      const std::size_t count = lost.list_value().size();
      list.push_back(FieldMap{{"lost", lost},
                              {"group", group.name},
                              {"count", count_of(count, "case")},
                              {"points", format_score(group.max_score - group.score)},
                              {"open", count <= k_most_losses_in_view}});
    }
    return list;
  }

  void add_repair(Fields& fields) const {
    fields.set("has_repair", report_.repair.has_value());
    if (!report_.repair) return;
    fields.set("repair_heading", k_repair_heading);
    fields.set("repair_advice", grade_ != nullptr && grade_->accepts_repair
                                    ? "Your grade counts the program as if it had this change."
                                    : repair_advice(report_));
    fields.set("diff", diff_html(*report_.repair));
  }

  std::string anchor_of(const std::string& file, int line) const {
    const auto source = source_named(sources_, file);
    if (source == sources_.end()) return "";
    return fmt::format("file{}-line{}", std::distance(sources_.begin(), source), line);
  }

  /// A report from an older release quotes no source of its own.
  Finding with_source(Finding finding) const {
    const auto source = source_named(sources_, finding.file);
    if (!finding.source.empty() || finding.line <= 0 || source == sources_.end()) return finding;
    int number = 0;
    for (const std::string_view line : split_lines(source->second)) {
      if (std::abs(++number - finding.line) <= k_lines_of_context)
        finding.source.push_back({finding.file, number, std::string(line)});
    }
    return finding;
  }

  Fields findings(Severity severity) const {
    Fields list = empty_list();
    const LineAnchor anchor = [&](const std::string& file, int line) { return anchor_of(file, line); };
    for (const Finding& finding : report_.findings) {
      if (finding.severity != severity) continue;
      Fields fields;
      fields.set("heading", heading_of(finding));
      fields.set("message", finding.message);
      fields.set("lines", fault_lines_html(with_source(finding), anchor));
      fields.set("evidence", evidence_html(spec_, finding, "Your program"));
      fields.set("has_failed_cases", !finding.cases.empty());
      fields.set("failed_cases", join(finding.cases, "; "));
      list.push_back(Fields("html", render_template("report/web/finding.html", fields)));
    }
    return list;
  }

  Fields cases() const {
    Fields list = empty_list();
    for (const CaseResult& result : report_.cases) {
      const std::string verdict(name_of(result.verdict));
      list.push_back(
          FieldMap{{"case", result.name},
                   {"group", result.group},
                   {"result", verdict},
                   {"label", result.hidden && result.verdict > Verdict::pass ? "fail" : verdict},
                   {"points", format_points(result.score) + " / " + format_points(result.max_score)},
                   {"note", result.note}});
    }
    return list;
  }

  std::map<int, LineMark> marks_in(Files::const_iterator source) const {
    std::map<int, LineMark> marks;
    for (const Finding& finding : report_.findings) {
      if (finding.line > 0 && source_named(sources_, finding.file) == source)
        marks[finding.line] = LineMark::fault;
      for (const Suspect& suspect : finding.suspects) {
        if (source_named(sources_, suspect.file) == source) marks.emplace(suspect.line, LineMark::suspect);
      }
    }
    return marks;
  }

  Fields listings() const {
    Fields list = empty_list();
    for (auto source = sources_.begin(); source != sources_.end(); ++source) {
      const std::map<int, LineMark> marks = marks_in(source);
      Fields lines = empty_list();
      int number = 0;
      for (const std::string_view code : split_lines(source->second)) {
        const auto mark = marks.find(++number);
        FieldMap line{
            {"number", std::to_string(number)}, {"code", std::string(code)}, {"marked", mark != marks.end()}};
        if (mark != marks.end()) line.emplace("mark", std::string(name_of(mark->second)));
        Fields said = empty_list();
        for (const Comment& comment : comments_) {
          if (comment.file == source->first && comment.line == number) said.push_back(comment.text);
        }
        line.insert({{"is_commented", said.is_non_empty_list()}, {"said", said}});
        lines.push_back(line);
      }
      list.push_back(FieldMap{{"path", source->first},
                              {"index", std::to_string(std::distance(sources_.begin(), source))},
                              {"open", !marks.empty() || sources_.size() == 1 ||
                                           std::ranges::count(comments_, source->first, &Comment::file) > 0},
                              {"lines", lines}});
    }
    return list;
  }

  const Spec& spec_;
  Report report_;
  const Files& sources_;
  const Grade* grade_;
  std::vector<Comment> comments_;
};

}  // namespace

std::string feedback_page(const Spec& spec, const Report& report, const Files& sources, const Grade* grade) {
  return FeedbackPage(spec, report, sources, grade).html();
}

}  // namespace fourcheck
