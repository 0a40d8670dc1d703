#include "report/feedback_text.hpp"

#include <fmt/format.h>

#include "report/comments.hpp"
#include "report/terminal.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

std::string steps_as_text(const Grade& grade) {
  std::string text = "Grade: " + grade_in_words(grade) + "\n";
  if (!grade.score || grade.steps.size() < 2) return text;
  for (const GradeStep& step : grade.steps) {
    text += "  " + step.text + (&step == grade.steps.data() ? "" : " = " + format_score(step.total)) + "\n";
  }
  return text;
}

std::string comments_as_text(const std::vector<Comment>& comments, bool with_code) {
  Strings parts;
  for (const Comment& comment : comments) {
    const std::string place = place_of(comment);
    const bool quotes = !trim(comment.code).empty() && (with_code || comment.line == 0);
    parts.push_back(place.empty() ? comment.text
                    : quotes      ? fmt::format("{}: {}\n  {}", place, trim(comment.code), comment.text)
                                  : place + ": " + comment.text);
  }
  return join(parts, with_code ? "\n\n" : "\n");
}

}  // namespace

std::string grade_in_words(const Grade& grade) {
  return grade.score     ? format_score(*grade.score) + " / " + format_score(k_max_score)
         : grade.excused ? "Excused"
                         : "No grade yet";
}

std::string feedback_text(const Spec& spec, const Report& report, const Files& sources, const Grade& grade,
                          Detail detail) {
  Report shown = student_view(report);
  // Its advice says that it changes no score.
  if (grade.accepts_repair) shown.repair.reset();
  std::string comments = comments_as_text(placed(grade.comments, shown, sources), detail == Detail::full);
  if (detail == Detail::comments) return comments;
  if (detail == Detail::brief) return std::string(trim(steps_as_text(grade) + comments));
  std::string text = fmt::format("Feedback on {}\n\n{}", visible_line(spec.title), steps_as_text(grade));
  if (!comments.empty()) text += "\nComments\n--------\n" + comments + "\n";
  if (shown.verdict == Verdict::grader_error) return text;
  return text + "\nWhat the tests found\n--------------------\n" +
         report_for_terminal(shown, spec.lab.rules, Palette());
}

}  // namespace fourcheck
