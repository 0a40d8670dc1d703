#include "grading/findings.hpp"

#include <fmt/format.h>

#include <numeric>

#include "judge/compare.hpp"
#include "judge/excerpt.hpp"
#include "judge/explain.hpp"
#include "judge/format.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_format_findings = 8;
constexpr int k_widest_board_lined_up = 10;

Finding finding_for_difference(const Trial& trial, const FormatDifference& difference) {
  Finding finding = finding_for_game(difference.kind, trial.game, trial.outcome);
  finding.mistake = finding.message = difference.message;
  if (finding.mistake.ends_with('.')) finding.mistake.pop_back();
  finding.expected = Screen(trial.game.transcript()).around(difference.expected_offset);
  finding.actual = Screen(trial.outcome, trial.game.transcript().inputs).around(difference.actual_offset);
  return finding;
}

/// Lining two texts up can blame a part that is right, so only differences in wrong parts are kept.
std::vector<FormatDifference> differences_in(const Arena& arena, const Trial& trial) {
  const Parts wrong = trial.judgement.wrong_parts;
  if (!trial.judgement.is_right_game() || wrong.none()) return {};
  std::vector<FormatDifference> found = format_differences(
      trial.game, trial.outcome.output, may_go_on(trial.game, trial.outcome), arena.is_strict());
  if (arena.is_strict() && trial.outcome.cleared_the_screen)
    found.push_back({FindingKind::wording, "The program prints the codes that clear the screen.", 0, 0,
                     SIZE_MAX, false, only(Part::between)});
  for (FormatDifference& difference : found) difference.parts &= wrong;
  std::erase_if(found, [](const FormatDifference& difference) { return difference.parts.none(); });
  return found;
}

/// The same difference, in a game that stops as soon as it shows.
Finding shortest_finding(const Arena& arena, const Trial& trial, const FormatDifference& difference) {
  const Strings& inputs = trial.game.transcript().inputs;
  // A prompt is best seen with its answer.
  for (const std::size_t lines : {std::max<std::size_t>(difference.lines, 1), difference.lines + 1}) {
    if (difference.lines >= inputs.size() || lines >= inputs.size()) break;
    const Trial shorter = arena.play_fresh({inputs.begin(), inputs.begin() + static_cast<long>(lines)});
    for (const FormatDifference& again : differences_in(arena, shorter)) {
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

/// For parts that are wrong, where the place could not be told.
Finding finding_for_parts(const Spec& spec, const Example& example, Parts parts) {
  Finding finding = finding_for_game(FindingKind::wording, reference::play(spec.lab, example.inputs), {});
  finding.cases = format_cases_for(parts);
  finding.message = fmt::format("The text differs from the lab's in {}.",
                                join_prose({finding.cases.begin(), finding.cases.end() - 1}, "and"));
  return finding;
}

class SlipFinder {
 public:
  SlipFinder(const Arena& arena, const Suite& suite, const SuiteResult& result)
      : arena_(arena), suite_(suite) {
    for (const auto& [texts, example] : result.misformatted) examples_.push_back(&example);
    std::stable_sort(examples_.begin(), examples_.end(), [&](const Example* a, const Example* b) {
      const auto rank = [&](const Example* example) {
        const GameSet& set = suite.sets[example->set];
        return std::tuple(set.hidden, set.group == group::k_validation, example->inputs.size());
      };
      return rank(a) < rank(b);
    });
  }

  /// Every wrong part has a finding, whatever else happens.
  std::vector<Finding> run() {
    std::vector<std::optional<Trial>> trials(examples_.size());
    try {
      arena_.platform().for_each(
          examples_.size(), [&](std::size_t i, int) { trials[i] = arena_.play_fresh(examples_[i]->inputs); });
      for (std::size_t i = 0; i < examples_.size(); ++i) explain(*examples_[i], trials[i].value());
    } catch (const OutOfTime&) {
      // The parts that are left are named below.
    }
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      const Parts left = examples_[i]->judgement.wrong_parts & ~explained();
      if (left.none()) continue;
      add(finding_for_parts(arena_.spec(), *examples_[i], left), *examples_[i], left);
      const std::optional<Trial>& again = trials[i];
      if (again && (again->judgement.wrong_parts & left).none()) mark_as_flaky(findings_.back());
    }
    for (std::size_t i = 0; i < findings_.size(); ++i) findings_[i].cases = format_cases_for(parts_[i]);
    return std::move(findings_);
  }

 private:
  void explain(const Example& example, const Trial& trial) {
    // Long texts that differ throughout cannot be lined up, and would only yield false differences.
    if (is_drawn_differently_ && trial.game.board().columns() > k_widest_board_lined_up) return;
    const std::vector<FormatDifference> differences = differences_in(arena_, trial);
    for (const FormatDifference& difference : differences)
      is_drawn_differently_ |= difference.is_inside_a_board && difference.kind == FindingKind::wording;
    for (const FormatDifference& difference : differences) {
      if (is_drawn_differently_ && difference.is_inside_a_board && difference.kind == FindingKind::spacing)
        continue;
      const auto known = std::find_if(findings_.begin(), findings_.end(), [&](const Finding& finding) {
        return finding.message == difference.message;
      });
      if (known != findings_.end()) {
        parts_[known - findings_.begin()] |= difference.parts;
      } else if (findings_.size() < k_most_format_findings) {
        add(shortest_finding(arena_, trial, difference), example, difference.parts);
      }
    }
  }

  void add(Finding finding, const Example& example, Parts parts) {
    finding.hidden = suite_.sets[example.set].hidden;
    findings_.push_back(std::move(finding));
    parts_.push_back(parts);
  }

  Parts explained() const { return std::accumulate(parts_.begin(), parts_.end(), Parts(), std::bit_or()); }

  const Arena& arena_;
  const Suite& suite_;
  std::vector<const Example*> examples_;
  std::vector<Finding> findings_;
  std::vector<Parts> parts_;  ///< Of each finding.
  bool is_drawn_differently_ = false;
};

Finding warning_for_spaces(const Arena& arena, const Example& example) {
  constexpr const char* message = "The spaces at the ends of some lines differ from the lab's.";
  const Trial trial = until_forgiven_spaces(arena, example.inputs);
  const Comparison spaces = compare_leniently(trial.game.transcript().output, trial.outcome.output, true);
  Finding warning = finding_for_difference(
      trial, {FindingKind::spacing, message, spaces.expected_offset, spaces.actual_offset});
  warning.message += " That is forgiven here, but not by --strict or ZyLabs.";
  warning.severity = Severity::warning;
  return warning;
}

}  // namespace

std::vector<Finding> format_findings(const Arena& arena, const Suite& suite, const SuiteResult& result) {
  std::vector<Finding> findings = SlipFinder(arena, suite, result).run();
  if (!result.forgiven_spaces) return findings;
  try {
    findings.push_back(warning_for_spaces(arena, *result.forgiven_spaces));
    findings.back().hidden = suite.sets[result.forgiven_spaces->set].hidden;
  } catch (const OutOfTime&) {
    // It would have cost nothing.
  }
  return findings;
}

}  // namespace fourcheck
