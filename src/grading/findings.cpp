#include "grading/findings.hpp"

#include <fmt/format.h>

#include <atomic>

#include "judge/compare.hpp"
#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "judge/format.hpp"
#include "suite/shrink.hpp"
#include "util/parallel.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace {

constexpr int k_shrink_runs = 240;
constexpr int k_shrink_runs_for_a_warning = 24;
/// Each run that fails again costs a whole limit.
constexpr int k_shrink_runs_at_a_limit = 3;
constexpr int k_confirming_runs = 3;
constexpr std::size_t k_passes_confirmed = 4;
constexpr std::size_t k_most_failures_confirmed = 200;
constexpr std::size_t k_most_format_findings = 8;
constexpr int k_widest_board_lined_up = 10;

bool is_same(const Judgement& a, const Judgement& b) {
  return a.verdict == b.verdict && a.kind == b.kind && a.logic.lines == b.logic.lines;
}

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

Finding flaky_finding(const Strings& inputs, FindingKind kind) {
  Finding finding{
      FindingKind::flaky, Severity::warning,
      fmt::format(
          "This game failed once ({}) and then did not when it was played again. It costs nothing, but "
          "the program does not always do the same thing.",
          name_of(kind)),
      std::string(title_of(FindingKind::flaky))};
  for (const std::string& line : inputs) finding.inputs.push_back(visible(line));
  return finding;
}

/// Python's own error does not say which index it was, and a wrap-around raises none.
void add_observations(const Arena& arena, Trial& trial, std::string& likely_cause) {
  Judgement& judgement = trial.judgement;
  const bool lacks_index = judgement.kind == FindingKind::out_of_bounds && !judgement.fault->index;
  if (arena.program().observing == Observing::none ||
      (!lacks_index && judgement.verdict != Verdict::wrong_answer))
    return;
  const Strings& inputs = trial.game.transcript().inputs;
  for (const Fault& seen : arena.play_fresh(inputs, Task::observe).outcome.observations) {
    if (lacks_index && seen.kind == Fault::Kind::bounds && seen.line == judgement.fault->line) {
      judgement.fault->index = seen.index;
      judgement.fault->size = seen.size;
    } else if (!lacks_index && seen.kind == Fault::Kind::negative && likely_cause.empty()) {
      likely_cause = fmt::format(
          " The likely cause is the negative index {} on line {}, which wraps around to the far end.",
          seen.index.value_or(-1), seen.line);
    }
  }
}

Finding finding_for_difference(const Trial& trial, const FormatDifference& difference) {
  Finding finding = finding_for_game(difference.kind, trial.game, trial.outcome);
  finding.mistake = finding.message = difference.message;
  if (finding.mistake.ends_with('.')) finding.mistake.pop_back();
  finding.expected = Screen(trial.game.transcript()).around(difference.expected_offset);
  finding.actual = Screen(trial.outcome, trial.game.transcript().inputs).around(difference.actual_offset);
  return finding;
}

std::vector<FormatDifference> differences_in(const Arena& arena, const Trial& trial, bool strict) {
  if (trial.judgement.is_failure() || (!strict && trial.judgement.verdict != Verdict::wrong_format))
    return {};
  const bool is_open = may_go_on(trial.game, trial.outcome);
  std::vector<FormatDifference> found = format_differences(trial.game, trial.outcome.output, is_open, strict);
  if (found.empty() && !trial.judgement.is_exact) {
    const Comparison first = (arena.is_strict() ? compare_exactly : compare_leniently)(
        trial.game.transcript().output, trial.outcome.output, is_open);
    found.push_back({FindingKind::spacing, "The spacing differs from the lab's.", first.expected_offset,
                     first.actual_offset, SIZE_MAX});
  }
  return found;
}

/// The same difference, in a game that stops as soon as it shows.
Finding shortest_finding(const Arena& arena, const Trial& trial, const FormatDifference& difference,
                         bool strict) {
  const Strings& inputs = trial.game.transcript().inputs;
  // A prompt is best seen with its answer.
  for (const std::size_t lines : {std::max<std::size_t>(difference.lines, 1), difference.lines + 1}) {
    if (difference.lines >= inputs.size() || lines >= inputs.size()) break;
    const Trial shorter = arena.play_fresh({inputs.begin(), inputs.begin() + static_cast<long>(lines)});
    for (const FormatDifference& again : differences_in(arena, shorter, strict)) {
      if (again.message == difference.message) return finding_for_difference(shorter, again);
    }
  }
  return finding_for_difference(trial, difference);
}

/// The game, stopped as soon as it shows spaces that are forgiven.
Trial until_forgiven_spaces(const Arena& arena, const Strings& inputs) {
  Trial whole = arena.play_fresh(inputs);
  const reference::Transcript& transcript = whole.game.transcript();
  const std::size_t offset = compare_leniently(transcript.output, whole.outcome.output, true).expected_offset;
  long lines = 1;
  for (const reference::Piece& piece : transcript.pieces) {
    if (piece.offset <= offset) lines = std::max<long>(lines, piece.lines_typed);
  }
  Trial shorter = arena.play_fresh({inputs.begin(), inputs.begin() + std::min(lines, std::ssize(inputs))});
  return std::move(shorter.judgement.forgave_spaces ? shorter : whole);
}

}  // namespace

bool fresh_runs_agree(const Arena& arena, const SuiteResult& result, const std::vector<Mistake>& mistakes) {
  std::vector<Example> checks;
  for (const Failure& failure : result.failures) {
    const bool is_first = checks.empty() || checks.back().set != failure.set;
    if (is_first && !failure.is_observed && checks.size() < k_most_failures_confirmed)
      checks.push_back({failure.set, failure.inputs, failure.judgement});
  }
  for (const Mistake& mistake : mistakes) {
    if (!mistake.example().is_observed)
      checks.push_back({0, mistake.example().inputs, mistake.example().judgement});
  }
  // A limit is only ever reached in a fresh process.
  std::erase_if(checks, [](const Example& check) { return is_limit(check.judgement.verdict); });
  if (!result.misformatted.empty()) checks.push_back(result.misformatted.begin()->second);
  std::vector<const Example*> passes;
  for (const SetResult& set : result.sets) {
    if (set.last_pass && set.last_pass->inputs.size() < k_games_studied / 4)
      passes.push_back(&*set.last_pass);
  }
  for (std::size_t i = 1; i <= k_passes_confirmed && !passes.empty(); ++i)
    checks.push_back(*passes[(passes.size() - 1) * i / k_passes_confirmed]);

  std::atomic<bool> agree = true;
  parallel_for(checks.size(), arena.workers(), [&](std::size_t i, int) {
    if (agree && !is_same(arena.play_fresh(checks[i].inputs).judgement, checks[i].judgement)) agree = false;
  });
  return agree;
}

Finding investigate(Arena& arena, int worker, const Mistake& mistake, const std::vector<Strings>& seeds,
                    bool may_shrink) {
  const Spec& spec = arena.spec();
  const Failure& example = mistake.example();
  const Search search(arena, mistake);
  const bool is_at_limit = is_limit(example.judgement.verdict);
  const bool is_warning =
      mistake.kind == FindingKind::negative_index || (example.is_observed && !spec.caught_index_errors_cost);
  ShrinkTarget target{mistake.filter(spec.lab.rules),
                      {},
                      is_at_limit  ? k_shrink_runs_at_a_limit
                      : is_warning ? k_shrink_runs_for_a_warning
                                   : k_shrink_runs};
  bool met_a_limit = false;
  target.run = [&](const Strings& inputs) -> std::optional<Strings> {
    // A hang that is not the point must not use up minutes.
    if (met_a_limit) return std::nullopt;
    Trial trial = is_at_limit ? arena.play_fresh(inputs) : arena.play_warm(inputs, worker, search.task());
    met_a_limit = !is_at_limit &&
                  (trial.outcome.exit.breach == Breach::cpu || trial.outcome.exit.breach == Breach::wall);
    return search.shows_it(trial) ? std::optional(lines_until_fault(inputs, trial.judgement)) : std::nullopt;
  };

  Strings shortest = lines_until_fault(example.inputs, example.judgement);

  if (may_shrink && !example.hidden) shortest = shrink(spec.lab, std::move(shortest), target, seeds);
  const int runs = is_at_limit ? 1 : k_confirming_runs;
  std::optional<Trial> trial = search.confirm(shortest, runs);
  if (!trial && shortest != example.inputs) trial = search.confirm(example.inputs, runs);
  if (!trial) return flaky_finding(example.inputs, mistake.kind);

  std::string likely_cause;
  if (!example.is_observed) add_observations(arena, *trial, likely_cause);
  // The game is described as far as the fault, which is all of it unless the shortened one did not repeat.
  const reference::Session game = reference::play(
      spec.lab, is_at_limit ? trial->game.transcript().inputs
                            : lines_until_fault(trial->game.transcript().inputs, trial->judgement));
  Finding finding = describe_failure(spec, game, trial->outcome, trial->judgement);
  if (Trial again = *trial; search.shows_it(again)) add_diagnosis(spec, mistake, game, finding);
  if (spec.hints) finding.message += likely_cause;
  if (is_warning) finding.severity = Severity::warning;
  return finding;
}

std::vector<Finding> format_findings(const Arena& arena, const Suite& suite, const SuiteResult& result) {
  std::vector<const Example*> examples;
  for (const auto& [texts, example] : result.misformatted) examples.push_back(&example);
  std::stable_sort(examples.begin(), examples.end(), [&](const Example* a, const Example* b) {
    const auto rank = [&](const Example* example) {
      const GameSet& set = suite.sets[example->set];
      return std::tuple(set.hidden, set.group == group::k_validation, example->inputs.size());
    };
    return rank(a) < rank(b);
  });
  std::vector<std::optional<Trial>> trials(examples.size());
  parallel_for(examples.size(), arena.workers(),
               [&](std::size_t i, int) { trials[i] = arena.play_fresh(examples[i]->inputs); });

  std::vector<Finding> findings;
  bool is_drawn_differently = false;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Trial& trial = trials[i].value();
    // Long texts that differ throughout cannot be lined up, and would only yield false differences.
    if (is_drawn_differently && trial.game.board().columns() > k_widest_board_lined_up) continue;
    const std::vector<FormatDifference> differences = differences_in(arena, trial, arena.is_strict());
    for (const FormatDifference& difference : differences) {
      is_drawn_differently |= difference.is_inside_a_board && difference.kind == FindingKind::wording;
    }
    for (const FormatDifference& difference : differences) {
      if (is_drawn_differently && difference.is_inside_a_board && difference.kind == FindingKind::spacing)
        continue;
      const auto is_known = [&](const Finding& finding) { return finding.message == difference.message; };
      if (findings.size() == k_most_format_findings ||
          std::any_of(findings.begin(), findings.end(), is_known))
        continue;
      findings.push_back(shortest_finding(arena, trial, difference, arena.is_strict()));
      findings.back().hidden = suite.sets[examples[i]->set].hidden;
    }
  }
  if (findings.empty() && !examples.empty()) {
    findings.push_back(flaky_finding(examples[0]->inputs, FindingKind::wording));
    findings.back().hidden = suite.sets[examples[0]->set].hidden;
  }
  if (result.forgiven_spaces) {
    const Trial trial = until_forgiven_spaces(arena, result.forgiven_spaces->inputs);
    const Comparison spaces = compare_leniently(trial.game.transcript().output, trial.outcome.output, true);
    Finding& warning = findings.emplace_back(finding_for_difference(
        trial, {FindingKind::spacing, "The spaces at the ends of some lines differ from the lab's.",
                spaces.expected_offset, spaces.actual_offset}));
    warning.message += " That is forgiven here, but not by --strict or ZyLabs.";
    warning.severity = Severity::warning;
    warning.hidden = suite.sets[result.forgiven_spaces->set].hidden;
  }
  return findings;
}

}  // namespace fourcheck
