#include "repair/locate/run_tracer.hpp"

#include "grading/console/console_exercise.hpp"
#include "judge/console/returns.hpp"

namespace fourcheck::locate {
namespace {

constexpr std::size_t k_most_right_runs = 48;
/// Where each needs a process of its own.
constexpr std::size_t k_most_fresh_right_runs = 8;

/// The function or the class that a script calls; empty for a run of the program.
std::string subject_of(const console::Script& script) {
  return script.is_calls() ? script.calls.calls[0].name : "";
}

void count_in(const TracedRun& run, Span span, Coverage& coverage) {
  ++coverage.runs;
  for (const Statement* statement : run.trace.statements_in(span)) ++coverage.counts[statement];
}

}  // namespace

std::optional<TracedRun> RunTracer::trace(const console::Script& script, bool runs_away) {
  const auto& exercise = dynamic_cast<const console::ConsoleExercise&>(grader_.exercise());
  Job job = console::job_for(script, grader_.spec().limits, 0, Task::trace);
  job.calls = console::in_language(std::move(job.calls), exercise.key().language, graded_.report.language);
  std::optional<Outcome> outcome = runner_.run(std::move(job), runs_away);
  if (!outcome) return std::nullopt;
  if (script.is_calls()) outcome->reads.clear();
  for (const Returned& returned : outcome->returns) outcome->reads.push_back(returned.printed);
  Trace trace(outline_, *outcome);
  if (trace.size() == 0) return std::nullopt;
  return TracedRun{std::move(*outcome), std::move(trace)};
}

const Coverage& RunTracer::coverage_like(const console::Script& script) {
  const auto [entry, is_new] = coverage_.try_emplace(subject_of(script));
  Coverage& coverage = entry->second;
  if (!is_new) return coverage;
  const bool is_fresh = script.calls.makes_an_object || grader_.options().cold;
  std::vector<console::Script> scripts;
  for (const Strings& inputs : graded_.right_runs) {
    console::Script right = console::decode_script(inputs);
    if (subject_of(right) == entry->first &&
        scripts.size() < (is_fresh ? k_most_fresh_right_runs : k_most_right_runs))
      scripts.push_back(std::move(right));
  }
  if (!script.is_calls() || script.calls.makes_an_object) {
    for (const console::Script& right : scripts) {
      if (const std::optional<TracedRun> run = trace(right)) count_in(*run, run->trace.whole(), coverage);
    }
    return coverage;
  }
  // A function's calls can share one process.
  console::Script all;
  for (const console::Script& right : scripts) all.calls.calls.push_back(right.calls.calls[0]);
  const std::optional<TracedRun> run = all.is_calls() ? trace(all) : std::nullopt;
  for (std::size_t call = 0; run && call < run->trace.lines_taken(); ++call)
    count_in(*run, run->trace.turn(call), coverage);
  return coverage;
}

}  // namespace fourcheck::locate
