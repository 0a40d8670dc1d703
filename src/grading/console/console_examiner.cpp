// A console lab's side of the seam in exercise.hpp.
#include <fmt/format.h>

#include "grading/confirmation.hpp"
#include "grading/console/console_exercise.hpp"
#include "grading/console/describe_run.hpp"
#include "grading/console/right_runs.hpp"
#include "grading/console/shrink_run.hpp"
#include "grading/findings.hpp"
#include "grading/grader.hpp"

namespace fourcheck::console {
namespace {

constexpr std::size_t k_most_mistakes = 12;
constexpr std::size_t k_most_slips = 8;
constexpr int k_tries_to_shrink = 300;
constexpr int k_tries_for_a_slip = 30;
/// Each costs a whole limit.
constexpr int k_tries_at_a_limit = 2;
constexpr int k_runs_to_confirm = 2;
constexpr const char* k_other_mistakes = "others";

std::string mistake_key(const Judgement& judgement) {
  return fmt::format("{} {} {}", name_of(judgement.kind), judgement.follows_the_ending, judgement.logic.said);
}

/// Index errors that a program hides are often how it checks input, and a negative index is often meant. So
/// they are told only where something went wrong, or the lab forbids them.
std::vector<Judgement> observed_in(const Outcome& outcome, const Judgement& played, const Spec& spec) {
  std::vector<Judgement> seen;
  for (const Fault& fault : outcome.observations) {
    const bool is_negative = fault.kind == Fault::Kind::negative;
    if (played.verdict != Verdict::wrong_answer && (is_negative || !spec.caught_index_errors_cost)) continue;
    if (!is_negative && outcome.fault && outcome.fault->line == fault.line) continue;
    seen.push_back({Verdict::out_of_bounds,
                    is_negative ? FindingKind::negative_index : FindingKind::out_of_bounds,
                    {.said = fmt::format("seen {}:{}", fault.file, fault.line)},
                    fault});
  }
  return seen;
}

class ConsoleExaminer : public Examiner {
 public:
  ConsoleExaminer(const ConsoleExercise& exercise, const Built& program, const Source& source, bool strict)
      : exercise_(exercise),
        spec_(exercise.spec),
        bench_(exercise.platform, spec_, program, exercise.options.cold),
        judge_(exercise.key(), exercise.repertoire(), spec_.console->tolerance, source.language,
               words_spelt_in(source), strict),
        describer_{spec_, exercise.key().language, source.language} {}

  Bench& bench() override { return bench_; }

  std::unique_ptr<Round> round(const Strings& inputs) const override {
    const Run& run = exercise_.run_of(inputs);
    return is_playable(run) ? std::make_unique<ConsoleRound>(*this, run) : nullptr;
  }

  bool is_simpler(const Strings& inputs, const Strings& other) const override {
    return exercise_.run_of(inputs).script.size() < exercise_.run_of(other).script.size();
  }

  bool adapt(const SuiteResult& first) override {
    if (std::exchange(has_adapted_, true)) return false;
    std::vector<Sample> samples;
    int limits = 0;
    for (const Run* run : exercise_.samples()) {
      if (!is_playable(*run) || limits == k_tries_at_a_limit) continue;
      const Outcome outcome =
          bench_.runner(task_for(run->script), 0).run_one(job(*run, task_for(run->script)));
      limits += outcome.exit.breach == Breach::none ? 0 : 1;
      if (outcome.exit.breach == Breach::none) samples.push_back({run, turns_in(outcome)});
    }
    judge_.learn_habits(samples);
    return !first.all_exact || std::ranges::any_of(first.failures, [](const Failure& failure) {
      return failure.judgement.verdict == Verdict::wrong_answer;
    });
  }

  std::vector<Mistake> find_mistakes(const SuiteResult& played) override {
    std::vector<const Failure*> failures;
    for (const Failure& failure : played.failures) failures.push_back(&failure);
    std::ranges::stable_sort(failures, {}, [&](const Failure* failure) {
      return std::tuple(failure->hidden, failure->is_observed,
                        exercise_.run_of(failure->inputs).script.size());
    });
    std::vector<Mistake> mistakes;
    for (const Failure* failure : failures) {
      std::string key = mistake_key(failure->judgement);
      const bool is_ordinary = failure->fails_its_case() && !failure->hidden &&
                               failure->judgement.kind != FindingKind::undefined_behaviour;
      if (is_ordinary && mistakes.size() >= k_most_mistakes &&
          std::ranges::count(mistakes, key, &Mistake::key) == 0)
        key = k_other_mistakes;
      const auto known = std::ranges::find(mistakes, key, &Mistake::key);
      (known != mistakes.end() ? *known
                               : mistakes.emplace_back(Mistake{failure->judgement.kind, key, {}, {}}))
          .failures.push_back(failure);
    }
    return mistakes;
  }

  std::optional<Finding> why_no_prompt(const SuiteResult& played) override {
    const auto passes = [](const SetResult& set) { return set.last_pass.has_value(); };
    const std::vector<GameSet>& sets = exercise_.suite.sets;
    if (!played.first_game || std::ranges::any_of(played.sets, passes) ||
        std::ranges::any_of(sets, &GameSet::is_calls))
      return std::nullopt;
    const Run& run = exercise_.run_of(sets[0].game(0));
    const Outcome& outcome = *played.first_game;
    if (run.script.lines.empty() || sets[0].hidden || !outcome.reads.empty() || outcome.wanted_more_input ||
        outcome.saw_end_of_input)
      return std::nullopt;
    Finding finding = describer_.describe_failure({run, outcome, judge_.judge(run, outcome)});
    if (!judge_ending(outcome).is_failure()) {
      finding.kind = FindingKind::no_prompt;
      finding.mistake = title_of(finding.kind);
      finding.message = "The program ends without asking for any input.";
    }
    add_why_it_stopped(bench_.program(), outcome, finding);
    return finding;
  }

  Finding investigate(int worker, const Mistake& mistake, bool may_shrink) override {
    const Failure& example = mistake.example();
    const Tried first{exercise_.run_of(example.inputs), {}, {example.judgement}};
    Finding finding = describer_.describe_failure(first, example.is_observed);
    finding.expected = finding.actual = "";
    try {
      const std::optional<Tried> shown = example.is_observed
                                             ? observe_again(first)
                                             : confirm(first, may_shrink && !example.hidden ? worker : -1);
      if (shown) finding = describer_.describe_failure(*shown, example.is_observed);
      if (!shown) mark_as_flaky(finding);
    } catch (const OutOfTime&) {
      // It stands as it was first seen.
    }
    if (mistake.key == k_other_mistakes)
      finding.message += " It goes wrong in further ways, which are counted with this one.";
    if (example.is_observed &&
        (finding.kind != FindingKind::out_of_bounds || !spec_.caught_index_errors_cost))
      finding.severity = Severity::warning;
    finding.hidden = example.hidden;
    return finding;
  }

  Verdict record(ConfirmedPlay& play, Graded& graded) override {
    graded.right_runs = right_runs_in(exercise_.suite, play.played);
    std::vector<const Example*> examples;
    for (const auto& [texts, example] : play.played.misformatted) examples.push_back(&example);
    if (play.played.forgiven_spaces) examples.push_back(&*play.played.forgiven_spaces);
    std::ranges::stable_sort(examples, {}, [&](const Example* example) {
      return std::pair(exercise_.suite.sets[example->set].hidden,
                       exercise_.run_of(example->inputs).script.size());
    });
    try {
      add_slips(examples, graded.report.findings);
    } catch (const OutOfTime&) {
      graded.report.notes.emplace_back("Time ran out before every difference in the text was described.");
    }
    for (CaseResult& result : exercise_.format_cases(play.played.format))
      graded.report.cases.push_back(std::move(result));
    return Verdict::pass;
  }

 private:
  class ConsoleRound : public Round {
   public:
    ConsoleRound(const ConsoleExaminer& examiner, const Run& run) : examiner_(examiner), run_(run) {}

    Task task() const override { return task_for(run_.script); }
    Job job(Task task) const override { return examiner_.job(run_, task); }
    Judgement judge(const Outcome& outcome) const override {
      const Ruling ruling = examiner_.judge_.judge(run_, outcome);
      std::set<std::string> keys;
      for (const TextSlip& slip : ruling.slips) keys.insert(slip.key);
      slips_ = static_cast<unsigned>(std::hash<std::string>()(join({keys.begin(), keys.end()}, "\n")));
      return ruling.judgement;
    }
    std::vector<Judgement> observations(const Outcome& outcome, const Judgement& played) const override {
      return observed_in(outcome, played, examiner_.spec_);
    }
    std::size_t expected_bytes() const override { return run_.output().size(); }
    unsigned texts() const override { return slips_; }

   private:
    const ConsoleExaminer& examiner_;
    const Run& run_;
    mutable unsigned slips_ = 0;  ///< Those of the outcome that was last judged.
  };

  bool is_playable(const Run& run) const {
    return !run.script.is_calls() || can_be_called(describer_.language);
  }

  Job job(const Run& run, Task task) const {
    Job job = job_for(run.script, spec_.limits, run.output().size(), task);
    job.calls = in_language(std::move(job.calls), describer_.solutions_language, describer_.language);
    job.deadline = bench_.deadline();
    return job;
  }

  /// Worker -1 uses a fresh process.
  Tried play(const Run& run, int worker) {
    const Task task = task_for(run.script);
    Outcome outcome = worker < 0 ? bench_.program().run_fresh(task, job(run, task))
                                 : bench_.runner(task, worker).run_one(job(run, task));
    Ruling ruling = judge_.judge(run, outcome);
    return {run, std::move(outcome), std::move(ruling)};
  }

  Run shortest_like(const Tried& first, int worker) {
    const Judgement& seen = first.ruling.judgement;
    const bool is_at_limit = is_limit(seen.verdict);
    bool met_a_limit = false;
    const ShowsMistake shows = [&](const Run& run) -> std::optional<std::size_t> {
      // A hang that is not the point must not use up minutes.
      if (met_a_limit) return std::nullopt;
      const Judgement judgement = play(run, is_at_limit ? -1 : worker).ruling.judgement;
      met_a_limit = !is_at_limit && judgement.verdict == Verdict::timeout;
      return judgement.is_failure() && mistake_key(judgement) == mistake_key(seen)
                 ? std::optional(judgement.logic.lines)
                 : std::nullopt;
    };
    return shrink_run(*exercise_.conversation(), first.run, seen.logic.lines, shows,
                      is_at_limit ? k_tries_at_a_limit : k_tries_to_shrink, bench_.deadline().part(0.5));
  }

  /// Nothing if a fresh process does not always fail. Worker -1 does not shrink.
  std::optional<Tried> confirm(const Tried& first, int worker) {
    const bool shrinks = worker >= 0 && exercise_.conversation() != nullptr;
    for (const Run& run :
         shrinks ? std::vector{shortest_like(first, worker), first.run} : std::vector{first.run}) {
      std::optional<Tried> tried;
      for (int left = is_limit(first.ruling.judgement.verdict) ? 1 : k_runs_to_confirm;
           left > 0 && (!tried || tried->ruling.judgement.is_failure()); --left)
        tried = play(run, -1);
      if (tried && tried->ruling.judgement.is_failure()) return tried;
    }
    return std::nullopt;
  }

  std::optional<Tried> observe_again(Tried tried) {
    tried.outcome = bench_.program().run_fresh(Task::observe, job(tried.run, Task::observe));
    const auto is_it = [&](const Judgement& seen) {
      return mistake_key(seen) == mistake_key(tried.ruling.judgement);
    };
    return std::ranges::any_of(observed_in(tried.outcome, {Verdict::wrong_answer}, spec_), is_it)
               ? std::optional(tried)
               : std::nullopt;
  }

  Finding shortest_slip(const Tried& first, const TextSlip& slip) {
    Finding finding = describer_.describe_slip(first, slip);
    const ShowsMistake shows = [&](const Run& run) -> std::optional<std::size_t> {
      const Tried tried = play(run, 0);
      const auto again = std::ranges::find(tried.ruling.slips, slip.key, &TextSlip::key);
      if (tried.outcome.exit.breach != Breach::none) throw OutOfTime();
      if (again == tried.ruling.slips.end()) return std::nullopt;
      finding = describer_.describe_slip(tried, *again);
      return again->turn;
    };
    try {
      if (exercise_.conversation() != nullptr)
        shrink_run(*exercise_.conversation(), first.run, slip.turn, shows, k_tries_for_a_slip,
                   bench_.deadline().part(0.25));
    } catch (const OutOfTime&) {
      // A slip is not worth waiting for.
    }
    return finding;
  }

  /// Each distinct slip once, and at least one for each part that is wrong.
  void add_slips(const std::vector<const Example*>& examples, std::vector<Finding>& findings) {
    std::set<std::string> keys;
    std::set<std::pair<TextPart, bool>> parts;
    for (const Example* example : examples) {
      const Tried tried = play(exercise_.run_of(example->inputs), 0);
      for (const TextSlip& slip : tried.ruling.slips) {
        const bool is_first_of_its_part = parts.emplace(slip.part, slip.is_forgiven).second;
        if ((!is_first_of_its_part && keys.size() >= k_most_slips) || !keys.insert(slip.key).second) continue;
        const bool hidden = exercise_.suite.sets[example->set].hidden;
        findings.push_back(hidden ? describer_.describe_slip(tried, slip) : shortest_slip(tried, slip));
        findings.back().hidden = hidden;
      }
    }
  }

  const ConsoleExercise& exercise_;
  const Spec& spec_;
  Bench bench_;
  ConsoleJudge judge_;
  RunDescriber describer_;
  bool has_adapted_ = false;
};

}  // namespace

std::unique_ptr<Examiner> ConsoleExercise::examiner(const Built& program, const Source& source,
                                                    bool strict) const {
  return std::make_unique<ConsoleExaminer>(*this, program, source, strict);
}

}  // namespace fourcheck::console
