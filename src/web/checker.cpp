#include "web/checker.hpp"

#include <fmt/format.h>

#include "repair/full_report.hpp"
#include "report/feedback.hpp"
#include "report/json.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "web/dropped_files.hpp"
#include "web/live_run.hpp"

namespace fourcheck::web {
namespace {

constexpr double k_seconds_between_news = 0.02;

Message problem(const std::string& sentences, bool is_browsers_fault) {
  return {{{"problem", visible(sentences)}, {"lacks", is_browsers_fault}}};
}

}  // namespace

Checker::Checker(const Message& lab, AskWorker ask)
    : ask_(std::move(ask)),
      lab_(load_site_lab(lab)),
      platform_(ask_, lab.head.at("python")),
      grader_(platform_, lab_.spec, lab_.options) {
  GradingOptions quick = lab_.options;
  quick.quick = true;
  try {
    quick_grader_.emplace(platform_, lab_.spec, std::move(quick));
  } catch (const InputError&) {
    // A lab need have no written cases.
  }
}

Message Checker::answer(const Message& request) {
  try {
    const std::string action = request.head.at("do");
    platform_.on_run = [](Task) {};
    if (action == "open") return work_from(read_dropped_files(request.head.at("listing"), ask_), lab_.spec);
    return action == "play" ? play(request) : check(submission_from(request, lab_.spec));
  } catch (const CompileError& error) {
    return problem(fmt::format("{}\nSee {}{}.", error.what(), error.file,
                               error.line > 0 ? fmt::format(", line {}", error.line) : ""),
                   false);
  } catch (const InputError& error) {
    return problem(error.what(), false);
  } catch (const std::exception& error) {
    return problem(error.what(), true);
  }
}

Message Checker::check(const Submission& submission) {
  platform_.forget_program();
  look_quickly(submission);

  std::size_t games = 0;
  for (const GameSet& set : grader_.exercise().suite.sets) games += set.count;
  platform_.on_run = [this, games, runs = std::size_t{0}, next = Deadline(platform_, 0)](Task task) mutable {
    if (task == Task::play || (task == Task::call && lab_.spec.console)) ++runs;
    if (!next.has_passed()) return;
    next = Deadline(platform_, k_seconds_between_news);
    const char* stage = task == Task::trace  ? "lines"
                        : runs < games       ? "runs"
                        : task == Task::call ? "calls"
                                             : "causes";
    tell({{"stage", stage}, {"runs", std::min(runs, games)}, {"of", games}});
  };
  const Report report = student_view(full_report(grader_, submission));

  if (report.verdict == Verdict::grader_error) return problem(report.error, true);
  if (!report.score && report.verdict == Verdict::missing)
    return problem(join(report.review, "\n") + "\nChoose just the files that you will hand in.", false);
  return {{{"report", report_to_json(report)},
           {"page", feedback_page(lab_.spec, report, sources_to_show(submission, lab_.spec))}}};
}

void Checker::look_quickly(const Submission& submission) {
  if (!quick_grader_) return;
  const Report report = student_view(full_report(*quick_grader_, submission));
  if (report.score && !report.findings.empty() && report.findings[0].severity == Severity::error)
    tell({{"early", feedback_page(lab_.spec, report, sources_to_show(submission, lab_.spec))}});
}

Message Checker::play(const Message& request) {
  const SourceChoice choice = choose_source(submission_from(request, lab_.spec), lab_.spec);
  if (!choice.source) throw InputError(choice.remark);
  const std::unique_ptr<Built> program =
      platform_.build(*choice.source, build_options(lab_.spec, *choice.source));
  const LiveRun run =
      run_live(platform_, *program, lab_.spec,
               reference::split_command_line(request.head.value("arguments", "")), request.head.at("lines"));
  return {{{"screen", run.screen},
           {"is_waiting", run.is_waiting},
           {"ending", run.ending},
           {"errors", run.errors},
           {"remark", run.remark},
           {"viewer", run.viewer}}};
}

void Checker::tell(Json news) const {
  ask_({{{"ask", "tell"}, {"news", std::move(news)}}});
}

}  // namespace fourcheck::web
