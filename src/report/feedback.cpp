#include "report/feedback.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "intake/listing.hpp"
#include "intake/source.hpp"
#include "report/code_html.hpp"
#include "report/html.hpp"
#include "report/repair.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_shown_source_limit = 256 * k_kilobyte;
constexpr std::size_t k_shown_line_limit = 4000;
constexpr int k_lines_of_context = 2;
constexpr std::size_t k_most_losses_in_view = 4;

std::string shown_source(std::string_view bytes, std::size_t limit) {
  const std::string text = source_text(bytes);
  std::string shown;
  std::size_t count = 0;
  for (const std::string_view line : split_lines(text)) {
    if (shown.size() + line.size() > limit || ++count > k_shown_line_limit)
      return shown + "[the rest is not shown]\n";
    shown += shown_code(line) + "\n";
  }
  return shown;
}

class FeedbackPage {
 public:
  FeedbackPage(const Spec& spec, const Report& report, const Files& sources)
      : spec_(spec), report_(student_view(report)), sources_(sources) {}

  std::string html(const Grade* grade) const {
    Fields fields;
    fields.set("lab", visible_line(spec_.title));
    fields.set("name", visible_line(report_.name));
    fields.set("file", report_.file);
    fields.set("verdict", std::string(name_of(report_.verdict)));
    fields.set("summary", summary(grade));
    fields.set("version", report_.version);
    add_score(fields, grade);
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
    return html_page("Feedback for " + visible_line(report_.name),
                     render_template("report/web/feedback.html", fields), "report/web/feedback.css", "");
  }

 private:
  static void add_list(Fields& fields, const std::string& name, const Fields& list) {
    fields.set("has_" + name, list.is_non_empty_list());
    fields.set(name, list);
  }

  std::string summary(const Grade* grade) const {
    // The cause of a grader error names paths on the instructor's machine.
    if (report_.verdict == Verdict::grader_error)
      return "The grader could not do its job. That is not your fault. " +
             (grade == nullptr ? report_.error : "");
    if (!report_.score) return "A person needs to look at this submission before it can be graded.";
    if (report_.verdict == Verdict::missing)
      return report_.file.empty() ? "No program was found to grade."
                                  : "The file's name is wrong, so it was not run.";
    if (report_.verdict == Verdict::compile_error)
      return "The program does not compile, so no game could be played.";
    const long errors = std::ranges::count(report_.findings, Severity::error, &Finding::severity);
    const std::string played = count_of(report_.games_played, "game") + " played. ";
    if (report_.verdict == Verdict::pass) return played + "Everything passed.";
    return played + (errors > 0 ? count_of(errors, "thing") + " to fix." : "Not every case passed.");
  }

  void add_score(Fields& fields, const Grade* grade) const {
    const std::optional<double> score = grade != nullptr ? grade->score : report_.score;
    fields.set("has_score", score.has_value());
    fields.set("score", score                                ? format_score(*score)
                        : grade != nullptr && grade->excused ? "Excused"
                                                             : "No grade yet");
    Strings changes;
    if (grade != nullptr && grade->late_penalty > 0) {
      changes.push_back(format_score(grade->late_penalty) + " off for being " +
                        (grade->days_late ? count_of(*grade->days_late, "day") + " late" : "late"));
    }
    if (grade != nullptr && grade->set_by_hand) {
      changes.emplace_back("your instructor set the score");
    } else if (grade != nullptr && grade->adjustment != 0) {
      changes.push_back(format_score(std::abs(grade->adjustment)) +
                        (grade->adjustment > 0 ? " added" : " taken off") + " by your instructor");
    }
    if (!changes.empty() && report_.score)
      changes.insert(changes.begin(), format_score(*report_.score) + " from the tests");
    fields.set("has_changes", !changes.empty());
    fields.set("changes", join(changes, "; "));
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
    fields.set("repair_advice", repair_advice(report_));
    fields.set("diff", diff_html(*report_.repair));
  }

  /// `sources_.end()` if the page does not list the file.
  Files::const_iterator source_of(const std::string& file) const {
    const auto found = sources_.find(file);
    if (found != sources_.end()) return found;
    return std::ranges::find_if(sources_,
                                [&](const auto& source) { return source.first.ends_with("/" + file); });
  }

  std::string anchor_of(const std::string& file, int line) const {
    const auto source = source_of(file);
    if (source == sources_.end()) return "";
    return fmt::format("file{}-line{}", std::distance(sources_.begin(), source), line);
  }

  /// A report from an older release quotes no source of its own.
  Finding with_source(Finding finding) const {
    const auto source = source_of(finding.file);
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
      if (finding.line > 0 && source_of(finding.file) == source) marks[finding.line] = LineMark::fault;
      for (const Suspect& suspect : finding.suspects) {
        if (source_of(suspect.file) == source) marks.emplace(suspect.line, LineMark::suspect);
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
        lines.push_back(line);
      }
      list.push_back(FieldMap{{"path", source->first},
                              {"index", std::to_string(std::distance(sources_.begin(), source))},
                              {"open", !marks.empty() || sources_.size() == 1},
                              {"lines", lines}});
    }
    return list;
  }

  const Spec& spec_;
  Report report_;
  const Files& sources_;
};

}  // namespace

Files sources_to_show(const Submission& submission, const Spec& spec) {
  const SourceChoice choice = choose_source(submission, spec);
  if (!choice.source) return {};
  Files shown;
  std::size_t room = k_shown_source_limit;
  const auto show = [&](const std::string& path, const std::string& bytes) {
    const auto [added, is_new] = shown.emplace(shown_path(path), shown_source(bytes, room));
    if (is_new) room -= std::min(room, added->second.size());
  };
  show(choice.source->entry, choice.source->files.at(choice.source->entry));
  for (const auto& [path, bytes] : choice.source->files) show(path, bytes);
  return shown;
}

std::string feedback_page(const Spec& spec, const Report& report, const Files& sources, const Grade* grade) {
  return FeedbackPage(spec, report, sources).html(grade);
}

}  // namespace fourcheck
