#include "grading/findings.hpp"

#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "suite/shrink.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_shrink_runs = 240;
constexpr int k_shrink_runs_for_a_warning = 24;
/// Each run that fails again costs a whole limit.
constexpr int k_shrink_runs_at_a_limit = 3;
constexpr int k_confirming_runs = 3;
constexpr std::size_t k_lines_of_output_shown = 6;

/// Looks for one mistake in runs of the program.
class Search {
 public:
  Search(const Arena& arena, const Mistake& mistake) : arena_(arena), mistake_(mistake) {}

  Task task() const { return mistake_.example().is_observed ? Task::observe : Task::play; }

  /// Makes the trial's judgement the one that shows the mistake, if there is one.
  bool shows_it(Trial& trial) const {
    const Strings& inputs = trial.game.transcript().inputs;
    for (const Judgement& judgement : task() == Task::play ? std::vector{trial.judgement}
                                                           : judge_observations(trial.game, trial.outcome)) {
      if (!judgement.is_failure() || !mistake_.is_shown_by(symptom_of(arena_.spec().lab, inputs, judgement)))
        continue;
      trial.judgement = judgement;
      return true;
    }
    return false;
  }

  /// A program that fails differently each time has still failed each time.
  std::optional<Trial> confirm(const Strings& inputs, int runs) const {
    std::optional<Trial> shown;
    for (int run = 0; run < runs; ++run) {
      Trial trial = arena_.play_fresh(inputs, task());
      const bool is_alike = shows_it(trial);
      if (!is_alike && !trial.judgement.is_failure()) return std::nullopt;
      if (is_alike || !shown) shown = std::move(trial);
    }
    return shown;
  }

 private:
  const Arena& arena_;
  const Mistake& mistake_;
};

/// Without the program's output, which the suite does not keep.
Finding as_first_seen(const Arena& arena, const Failure& failure) {
  const Outcome outcome{.fault = failure.is_observed ? std::nullopt : failure.judgement.fault};
  return describe_failure(arena.spec(), arena.judge(),
                          {reference::play(arena.spec().lab, failure.inputs), outcome, failure.judgement});
}

/// Python's own error does not say which index it was.
void add_index(const Arena& arena, Trial& trial) {
  std::optional<Fault>& fault = trial.judgement.fault;
  if (arena.program().facts().observing == Observing::none ||
      trial.judgement.kind != FindingKind::out_of_bounds || fault->index)
    return;
  for (const Fault& seen :
       arena.play_fresh(trial.game.transcript().inputs, Task::observe).outcome.observations) {
    if (seen.kind != Fault::Kind::bounds || seen.line != fault->line) continue;
    fault->index = seen.index;
    fault->size = seen.size;
  }
}

Finding describe(const Arena& arena, const Mistake& mistake, Trial trial) {
  const Spec& spec = arena.spec();
  if (!mistake.example().is_observed) add_index(arena, trial);
  // What it printed before a limit may be lost, and then says nothing of how far it got.
  const Strings& inputs = trial.game.transcript().inputs;
  if (is_limit(mistake.example().judgement.verdict)) trial.judgement.logic.lines = inputs.size();
  Finding finding = describe_failure(spec, arena.judge(), trial);
  if (Search(arena, mistake).shows_it(trial))
    add_diagnosis(spec, mistake, reference::play(spec.lab, lines_until_fault(inputs, trial.judgement)),
                  finding);
  return finding;
}

/// Keeps the best that it has found when time runs out.
Strings shortest_game(Arena& arena, int worker, const Mistake& mistake, const std::vector<Strings>& seeds,
                      int runs) {
  const Failure& example = mistake.example();
  const Search search(arena, mistake);
  const bool is_at_limit = is_limit(example.judgement.verdict);
  ShrinkTarget target{mistake.filter(opening_of(arena.spec().lab, example.inputs).facts.rules),
                      {},
                      is_at_limit ? k_shrink_runs_at_a_limit : runs};
  const Deadline enough = arena.deadline().part(0.5);
  bool met_a_limit = false;
  target.run = [&](const Strings& inputs) -> std::optional<Strings> {
    // A hang that is not the point must not use up minutes.
    if (met_a_limit || enough.has_passed()) return std::nullopt;
    Trial trial = is_at_limit ? arena.play_fresh(inputs) : arena.play_warm(inputs, worker, search.task());
    met_a_limit = !is_at_limit &&
                  (trial.outcome.exit.breach == Breach::cpu || trial.outcome.exit.breach == Breach::wall);
    return search.shows_it(trial) ? std::optional(lines_until_fault(inputs, trial.judgement)) : std::nullopt;
  };
  return shrink(arena.spec().lab, lines_until_fault(example.inputs, example.judgement), target, seeds);
}

bool asked_for_input(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  if (!outcome.reads.empty() || outcome.wanted_more_input || outcome.saw_end_of_input) return true;
  // A program that reads the descriptor itself leaves only its words to go by.
  const reference::Transcript& transcript = trial.game.transcript();
  const auto prompt =
      std::find_if(transcript.pieces.begin(), transcript.pieces.end(),
                   [](const reference::Piece& piece) { return piece.kind == reference::PieceKind::prompt; });
  if (prompt == transcript.pieces.end()) return true;
  const std::string words = words_in(transcript.text(*prompt));
  return trial.judgement.logic.move > 0 || (!words.empty() && contains(words_in(outcome.output), words));
}

}  // namespace

Finding investigate(Arena& arena, int worker, const Mistake& mistake, const std::vector<Strings>& seeds,
                    bool may_shrink) {
  const Spec& spec = arena.spec();
  const Failure& example = mistake.example();
  bool is_warning =
      mistake.kind == FindingKind::negative_index || (example.is_observed && !spec.caught_index_errors_cost);
  Finding finding = as_first_seen(arena, example);
  try {
    const Strings shortest = may_shrink && !example.hidden
                                 ? shortest_game(arena, worker, mistake, seeds,
                                                 is_warning ? k_shrink_runs_for_a_warning : k_shrink_runs)
                                 : lines_until_fault(example.inputs, example.judgement);
    const Search search(arena, mistake);
    const int runs = is_limit(example.judgement.verdict) ? 1 : k_confirming_runs;
    std::optional<Trial> trial = search.confirm(shortest, runs);
    if (!trial && shortest != example.inputs) trial = search.confirm(example.inputs, runs);
    if (trial) {
      finding = describe(arena, mistake, std::move(*trial));
    } else {
      mark_as_flaky(finding);
      // Unlike a failed game, what the observing pass saw has not been seen in a fresh process before.
      is_warning = example.is_observed;
    }
  } catch (const OutOfTime&) {
    add_diagnosis(spec, mistake,
                  reference::play(spec.lab, lines_until_fault(example.inputs, example.judgement)), finding);
  }
  if (is_warning) finding.severity = Severity::warning;
  finding.hidden = example.hidden;
  return finding;
}

void mark_as_flaky(Finding& finding) {
  finding.kind = FindingKind::flaky;
  finding.mistake = title_of(FindingKind::flaky);
  finding.message +=
      " That happened in one run and not in another: the program does not always do the same thing.";
}

void add_why_it_stopped(const Built& program, const Outcome& outcome, Finding& finding) {
  const auto& explain = program.facts().why_it_stopped;
  const std::optional<Fault> cause = explain ? explain(outcome) : std::nullopt;
  if (!cause) return;
  finding.message = cause->message;
  finding.mistake = title_of(FindingKind::no_prompt);
  finding.file = visible_line(cause->file);
  finding.line = cause->line;
}

std::optional<Finding> why_no_prompt(const Arena& arena, const Trial& first_game) {
  if (asked_for_input(first_game)) return std::nullopt;
  const Outcome& outcome = first_game.outcome;
  const reference::Lab& lab = arena.spec().lab;
  const reference::Session opening = play(lab, run_lines(lab, first_game.game.transcript().arguments(), {}));
  const Judgement ending = judge_ending(outcome);
  Finding finding = finding_for_game(FindingKind::no_prompt, arena.judge(), opening, outcome);
  finding.message = "The program ends without asking for any input.";
  finding.actual = excerpt_of(outcome.output, k_lines_of_output_shown);
  if (ending.is_failure())
    finding = describe_failure(arena.spec(), arena.judge(), {opening, outcome, ending});
  add_why_it_stopped(arena.program(), outcome, finding);
  return finding;
}

}  // namespace fourcheck
