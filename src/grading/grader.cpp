#include "grading/grader.hpp"

#include <fmt/format.h>

#include "grading/assessment.hpp"
#include "grading/console/console_exercise.hpp"
#include "grading/material.hpp"
#include "judge/score.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

std::string content_hash(const Platform& platform, const Source& source) {
  const Files files = source.own_files();
  if (files.size() == 1) return platform.sha256(files.begin()->second);
  Strings hashes;
  for (const auto& [path, bytes] : files) hashes.push_back(platform.sha256(bytes));
  std::sort(hashes.begin(), hashes.end());
  return platform.sha256(join(hashes, ""));
}

Finding plain_finding(FindingKind kind, Severity severity, const std::string& message,
                      const std::string& file, int line = 0) {
  return {.kind = kind,
          .severity = severity,
          .message = message,
          .mistake = std::string(title_of(kind)),
          .file = visible_line(file),
          .line = line};
}

/// Returns false if there can be no score.
bool build_and_assess(const Grader& grader, const Deadline& latest, Graded& graded) {
  const Spec& spec = grader.spec();
  const Source& source = graded.source.value();
  Report& report = graded.report;
  // Setting a toolchain up is no part of the submission's time.
  report.toolchain = grader.platform().toolchain(source.language);
  graded.build = build_options(spec, source);
  graded.build.deadline =
      Deadline(grader.platform(), std::min<double>(spec.limits.total_seconds, latest.seconds_left()));
  const Report untried = report;
  try {
    return assess(grader, graded);
  } catch (const CompileError& error) {
    report = untried;
    report.verdict = Verdict::compile_error;
    report.findings.push_back(
        plain_finding(FindingKind::compile, Severity::error, error.what(), error.file, error.line));
    report.findings.back().actual = error.log;
    report.review.push_back(report.is_console ? error.what() : never_prompts(error.what()));
    report.cases = grader.exercise().all_cases(source.language);
  } catch (const OutOfTime&) {
    report = untried;
    report.verdict = Verdict::timeout;
    report.review.push_back(
        fmt::format("Compiling took up the limit of {:g} seconds for one submission, so it has no grade. "
                    "Raise limits.total_seconds in the spec.",
                    spec.limits.total_seconds));
    report.findings.push_back(
        plain_finding(FindingKind::limit, Severity::error, report.review.back(), report.file));
    return false;
  }
  return true;
}

void choose_and_grade(const Grader& grader, const Submission& submission, const Deadline& latest,
                      Graded& graded) {
  Report& report = graded.report;
  const Spec& spec = grader.spec();
  const SourceChoice choice = choose_source(submission, spec);
  const bool is_refused = !choice.source || (report.strict && !choice.remark.empty());
  graded.source = choice.source;
  if (choice.source) {
    report.file = visible_line(choice.source->entry, 1000);
    report.language = choice.source->language;
    report.sha256 = content_hash(grader.platform(), *choice.source);
  }
  if (is_refused) {
    report.verdict = Verdict::missing;
    report.cases = grader.exercise().all_cases(report.language);
  }
  if (is_refused || build_and_assess(grader, latest, graded)) apply_score(spec, report);
  if (!choice.remark.empty()) {
    report.findings.push_back(plain_finding(FindingKind::file_name,
                                            is_refused ? Severity::error : Severity::warning, choice.remark,
                                            report.file));
    report.strict_would_pass = false;
  }
  if (!choice.doubt.empty() && report.verdict != Verdict::pass) report.review.push_back(choice.doubt);
  if (choice.needs_review) {
    report.score.reset();
    report.review.push_back(choice.remark);
  }
  for (Finding& finding : report.findings) finding.is_console = report.is_console;
  std::stable_partition(report.findings.begin(), report.findings.end(),
                        [](const Finding& finding) { return finding.severity == Severity::error; });
}

}  // namespace

std::unique_ptr<Exercise> make_exercise(const Platform& platform, Spec spec, GradingOptions options) {
  if (spec.console)
    return std::make_unique<console::ConsoleExercise>(platform, std::move(spec), std::move(options));
  return std::make_unique<Material>(platform, std::move(spec), std::move(options));
}

Graded Grader::examine(const Submission& submission, const Deadline& latest) const {
  Report blank{.lab = spec().name,
               .is_console = spec().console != nullptr,
               .id = visible_line(submission.id, 1000),
               .name = visible_line(submission.name, 1000)};
  blank.strict = options().strict || spec().strict;
  blank.seed = options().seed;
  blank.version = version();
  blank.protections = platform().protections();
  Graded graded{blank};
  try {
    choose_and_grade(*this, submission, latest, graded);
    return graded;
  } catch (const std::exception& error) {
    // Nothing that was found before the fault is held against the student.
    blank.file = graded.report.file;
    blank.language = graded.report.language;
    blank.sha256 = graded.report.sha256;
    blank.error = visible(error.what());
    blank.review = {"The grader failed: " + blank.error};
    return {blank};
  }
}

}  // namespace fourcheck
