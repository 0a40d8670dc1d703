#include "grading/findings.hpp"

#include <fmt/format.h>

#include <numeric>

#include "judge/compare.hpp"
#include "judge/explain.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_most_format_findings = 8;
constexpr int k_widest_board_lined_up = 10;

std::vector<FormatDifference> differences_in(const Arena& arena, const Trial& trial) {
  const Judge& judge = arena.judge();
  return format_differences({trial.game, trial.outcome, judge.dialect()}, trial.judgement, judge.is_strict());
}

/// The same difference, in a game that stops as soon as it shows.
Finding shortest_finding(const Arena& arena, const Trial& trial, const FormatDifference& difference) {
  const Strings& inputs = trial.game.transcript().inputs;
  // A prompt is best seen with its answer.
  for (const std::size_t lines : {std::max<std::size_t>(difference.lines, 1), difference.lines + 1}) {
    if (difference.lines >= inputs.size() || lines >= inputs.size()) break;
    const Trial shorter = arena.play_fresh({inputs.begin(), inputs.begin() + static_cast<long>(lines)});
    for (const FormatDifference& again : differences_in(arena, shorter)) {
      if (again.message == difference.message) return describe_difference(arena.judge(), shorter, again);
    }
  }
  return describe_difference(arena.judge(), trial, difference);
}

Comparison compare_spaces(const Arena& arena, const Trial& trial) {
  const Sides sides(trial.game, trial.outcome, arena.judge().dialect());
  return compare_leniently(sides.expected().output, sides.actual().output, true);
}

/// The game, stopped as soon as it shows spaces that are forgiven.
Trial until_forgiven_spaces(const Arena& arena, const Strings& inputs) {
  Trial whole = arena.play_fresh(inputs);
  const Sides sides(whole.game, whole.outcome, arena.judge().dialect());
  const std::size_t offset = compare_spaces(arena, whole).expected_offset;
  long lines = 1;
  for (const reference::Piece& piece : sides.expected().pieces) {
    if (piece.offset <= offset) lines = std::max<long>(lines, piece.lines_typed);
  }
  Trial shorter = arena.play_fresh({inputs.begin(), inputs.begin() + std::min(lines, std::ssize(inputs))});
  return std::move(shorter.judgement.forgave_spaces ? shorter : whole);
}

/// For parts that are wrong, where the place could not be told.
Finding finding_for_parts(const Arena& arena, const Example& example, Parts parts) {
  Finding finding = finding_for_game(FindingKind::wording, arena.judge(),
                                     reference::play(arena.spec().lab, example.inputs), {});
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
      add(finding_for_parts(arena_, *examples_[i], left), *examples_[i], left);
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
  const Comparison spaces = compare_spaces(arena, trial);
  Finding warning = describe_difference(arena.judge(), trial,
                                        {.kind = FindingKind::spacing,
                                         .message = message,
                                         .expected_offset = spaces.expected_offset,
                                         .actual_offset = spaces.actual_offset,
                                         .is_at_a_line_end = true});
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
