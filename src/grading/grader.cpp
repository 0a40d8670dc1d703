#include "grading/grader.hpp"

#include <fmt/format.h>

#include "grading/assessment.hpp"
#include "grading/case_list.hpp"
#include "judge/score.hpp"
#include "os/digest.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"
#include "util/version.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_largest_binary = 1024 * k_megabyte;

std::string content_hash(const Source& source) {
  if (source.files.size() == 1) return sha256(source.files.begin()->second);
  Strings hashes;
  for (const auto& [path, bytes] : source.files) hashes.push_back(sha256(bytes));
  std::sort(hashes.begin(), hashes.end());
  return sha256(join(hashes, ""));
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
bool build_and_assess(const Spec& spec, const GradingOptions& options, const Material& material,
                      const Source& source, int jobs, Report& report) {
  // Setting a toolchain up is no part of the submission's time.
  report.toolchain = describe_toolchain(source.language, options.sandbox);
  BuildOptions build = build_options(spec, source, options.sandbox);
  build.deadline = Deadline::after(spec.limits.total_seconds);
  const Report untried = report;
  try {
    return assess(spec, options, material, source, build, jobs, report);
  } catch (const CompileError& error) {
    report = untried;
    report.verdict = Verdict::compile_error;
    report.findings.push_back(
        plain_finding(FindingKind::compile, Severity::error, error.what(), error.file, error.line));
    report.findings.back().actual = error.log;
    report.review.push_back(never_prompts(error.what()));
    report.cases = all_cases(spec, material.suite, source.language);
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

void choose_and_grade(const Spec& spec, const GradingOptions& options, const Material& material,
                      const Submission& submission, int jobs, Report& report) {
  const SourceChoice choice = choose_source(submission, spec);
  const bool is_refused = !choice.source || (report.strict && !choice.remark.empty());
  if (choice.source) {
    report.file = visible_line(choice.source->entry, 1000);
    report.language = choice.source->language;
    report.sha256 = content_hash(*choice.source);
  }
  if (is_refused) {
    report.verdict = Verdict::missing;
    report.cases = all_cases(spec, material.suite, report.language);
  }
  if (is_refused || build_and_assess(spec, options, material, *choice.source, jobs, report))
    apply_score(spec, report);
  if (!choice.remark.empty()) {
    report.findings.push_back(plain_finding(FindingKind::file_name,
                                            is_refused ? Severity::error : Severity::warning, choice.remark,
                                            report.file));
    report.strict_would_pass = false;
  }
  if (choice.needs_review) {
    report.score.reset();
    report.review.push_back(choice.remark);
  }
  std::stable_partition(report.findings.begin(), report.findings.end(),
                        [](const Finding& finding) { return finding.severity == Severity::error; });
}

/// The parts of a spec that decide what is played and how it is judged. Of the rubric, that is its groups.
YamlNode parts_that_are_played(YamlNode document) {
  // `cases` has a digest of its own.
  std::erase_if(document.children, [](const YamlNode& member) {
    return has(Strings{"format", "name", "title", "cases", "deductions", "late"}, canonical_key(member.key));
  });
  for (YamlNode& member : document.children) {
    if (canonical_key(member.key) != "rubric") continue;
    std::erase_if(member.children, [](const YamlNode& group) { return group.is_null(); });
    for (YamlNode& group : member.children) group.value = "1";
  }
  return document;
}

}  // namespace

Grader::Grader(Spec spec, GradingOptions options) : spec_(std::move(spec)), options_(std::move(options)) {
  work_folder();
  material_ = std::make_shared<Material>(spec_, options_);
}

Report Grader::grade(const Submission& submission, int jobs) const {
  Report blank{.lab = spec_.name,
               .id = visible_line(submission.id, 1000),
               .name = visible_line(submission.name, 1000)};
  blank.strict = options_.strict || spec_.strict;
  blank.seed = options_.seed;
  blank.version = version();
  blank.protections = protections_of(options_.sandbox);
  Report report = blank;
  try {
    choose_and_grade(spec_, options_, *material_, submission, jobs, report);
    return report;
  } catch (const std::exception& error) {
    // Nothing that was found before the fault is held against the student.
    blank.file = report.file;
    blank.language = report.language;
    blank.sha256 = report.sha256;
    blank.error = visible(error.what());
    blank.review = {"The grader failed: " + blank.error};
    return blank;
  }
}

std::string Grader::fingerprint() const {
  static const std::string build = sha256(read_file(own_executable(), k_largest_binary));
  const GradingOptions& chosen = options_;
  return Digest()
      .add("build", build)
      .add("spec", to_yaml(parts_that_are_played(spec_.document)))
      .add("cases", material_->cases_digest)
      .add("options", fmt::format("{} {} {} {} {} {} {}", chosen.cases.empty(), chosen.strict, chosen.quick,
                                  chosen.cold, chosen.exhaustive, chosen.extra_games, chosen.seed))
      .hex();
}

}  // namespace fourcheck
