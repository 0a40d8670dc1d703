#include "repair/repaired_lines.hpp"

#include "util/unicode.hpp"

namespace fourcheck::mend {
namespace {

/// Whether the draft that `workshop` has loaded makes this mistake in the finding's game.
bool still_shows(const Finding& finding, const Screen& screen, Workshop& workshop) {
  const Trial trial = screen.try_game(workshop, finding.game);
  if (!finding.is_about_text()) {
    const bool has_one_kind = finding.kind != FindingKind::dialect &&
                              finding.kind != FindingKind::diagonal_win &&
                              finding.kind != FindingKind::no_prompt;
    // Another mistake may show in the same game once this one is gone.
    return trial.judgement.is_failure() && (trial.judgement.logic.lines < finding.game.size() ||
                                            !has_one_kind || trial.judgement.kind == finding.kind);
  }
  const Judge& judge = screen.judge();
  const std::vector<FormatDifference> differences =
      format_differences({trial.game, trial.outcome, judge.dialect()}, trial.judgement, judge.is_strict());
  return trial.judgement.is_failure() ||
         std::ranges::count(differences, finding.message, &FormatDifference::message) > 0;
}

/// Tells how far the line is at fault, and not what the edit is.
const char* what_mends_it(const Edit& edit, std::size_t place) {
  const auto adds_lines = [](const Splice& splice) {
    return splice.begin == splice.end && contains(splice.text, "\n");
  };
  if (!std::ranges::all_of(edit.splices, adds_lines)) return "a small change here puts this right";
  return std::ranges::count(edit.splices, place, &Splice::begin) > 0
             ? "a little code added before this line puts this right"
             : "a little code added below this line puts this right";
}

std::string function_around(const SyntaxNode& node, std::string_view text, std::size_t offset) {
  std::string name;
  for (const SyntaxNode& child : node.children) {
    if (child.slot == Slot::name) name = text.substr(child.begin, child.end - child.begin);
    if (child.begin > offset || offset >= child.end) continue;
    if (std::string inner = function_around(child, text, offset); !inner.empty()) return inner;
  }
  return name;
}

}  // namespace

std::vector<std::size_t> edits_that_mend(const std::vector<Finding>& findings, const Draft& original,
                                         const Draft& draft, const Report& repaired, const Screen& screen,
                                         Workshop& workshop) {
  std::vector<std::size_t> mended(findings.size(), SIZE_MAX);
  Draft so_far = original;
  for (std::size_t edit = 0; edit < draft.edits.size(); ++edit) {
    so_far = so_far.with(draft.edits[edit]);
    const bool compiles = !workshop.load(so_far.source);
    for (std::size_t i = 0; i < findings.size(); ++i) {
      const Finding& finding = findings[i];
      const auto is_the_same = [&](const Finding& other) { return other.mistake == finding.mistake; };
      if (mended[i] != SIZE_MAX || finding.severity != Severity::error ||
          std::ranges::any_of(repaired.findings, is_the_same))
        continue;
      // With no game of its own, it is plain only what the first edit does, or the only one.
      const bool is_mended = finding.kind == FindingKind::compile ? edit == 0
                             : finding.kind == FindingKind::function
                                 ? draft.edits.size() == 1
                                 : compiles && !still_shows(finding, screen, workshop);
      if (is_mended) mended[i] = edit;
    }
  }
  return mended;
}

void point_at_edit(Finding& finding, const Draft& original, const Draft& draft, std::size_t edit,
                   const SyntaxTrees& trees) {
  const std::string& file = draft.edits[edit].file;
  const std::string& text = original.source.files.at(file);
  std::vector<Suspect> suspects;
  for (std::size_t place : draft.edits[edit].places) {
    const char* reason = what_mends_it(draft.edits[edit], place);
    for (std::size_t earlier = edit; earlier-- > 0;) {
      if (draft.edits[earlier].file == file) place = offset_before(place, draft.edits[earlier].splices);
    }
    suspects.push_back(
        {visible_line(file, 1000), line_at(text, place), reason,
         trees.contains(file) ? visible_line(function_around(trees.at(file), text, place)) : ""});
  }
  const auto is_among = [](const Suspect& suspect, const auto& places) {
    return std::ranges::any_of(
        places, [&](const auto& place) { return place.file == suspect.file && place.line == suspect.line; });
  };
  std::stable_partition(suspects.begin(), suspects.end(),
                        [&](const Suspect& suspect) { return is_among(suspect, finding.ran); });
  const bool was_raised = finding.kind == FindingKind::crash || finding.kind == FindingKind::out_of_bounds ||
                          finding.kind == FindingKind::undefined_behaviour ||
                          finding.kind == FindingKind::compile;
  Suspect raised{finding.file, finding.line,
                 finding.kind == FindingKind::compile ? "the compiler stopped here" : "it was raised here"};
  if (!finding.suspects.empty() && finding.suspects[0].line == finding.line) raised = finding.suspects[0];
  const bool keeps_it = was_raised && raised.line > 0 && !is_among(raised, suspects);
  for (Suspect& suspect : suspects) {
    for (const Suspect& traced : finding.suspects) {
      if (traced.file == suspect.file && traced.line == suspect.line)
        suspect.reason = traced.reason + "; " + suspect.reason;
    }
  }
  suspects.resize(std::min(suspects.size(), k_most_suspects - (keeps_it ? 1 : 0)));
  if (keeps_it) suspects.push_back(std::move(raised));

  // A required function that fails on its own is still what the finding is about.
  if (!has(finding.cases, finding.function)) finding.function = suspects[0].function;
  finding.file = suspects[0].file;
  finding.line = suspects[0].line;
  finding.suspects = std::move(suspects);
}

}  // namespace fourcheck::mend
