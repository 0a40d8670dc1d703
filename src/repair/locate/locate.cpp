#include "repair/locate/locate.hpp"

#include "judge/cut.hpp"
#include "repair/locate/console_rules.hpp"
#include "repair/locate/rules.hpp"
#include "util/unicode.hpp"

namespace fourcheck {
namespace locate {
namespace {

constexpr std::size_t k_most_lines_that_ran = 60;

std::string name_of_function(const Statement* function) {
  return function == nullptr ? "" : visible_line(function->name());
}

void record(const Leads& leads, Finding& finding) {
  for (const Lead& lead : leads.all) {
    const Suspect suspect{visible_line(lead.statement->file),
                          lead.line > 0 ? lead.line : lead.statement->line, visible_line(lead.reason, 300),
                          name_of_function(lead.statement->function())};
    const auto is_same = [&](const Suspect& other) {
      return other.file == suspect.file && other.line == suspect.line;
    };
    if (finding.suspects.size() < k_most_suspects && std::ranges::none_of(finding.suspects, is_same))
      finding.suspects.push_back(suspect);
  }
  if (finding.function.empty())
    finding.function = leads ? finding.suspects[0].function : name_of_function(leads.function);
  if (!leads.is_strong || finding.line > 0) return;
  finding.file = finding.suspects[0].file;
  finding.line = finding.suspects[0].line;
}

/// Where there are too many, those nearest to the first suspect.
std::vector<SourceLine> lines_that_ran(const Scene& scene, const Leads& leads) {
  Statements ran = scene.trace.statements_in(scene.turn);
  const Statement* centre = leads ? leads.all[0].statement : leads.function;
  const auto distance = [&](const Statement* statement) {
    return std::pair(statement->file != centre->file, std::abs(statement->line - centre->line));
  };
  if (centre != nullptr) std::ranges::stable_sort(ran, std::less(), distance);
  ran.resize(std::min(ran.size(), k_most_lines_that_ran));
  std::ranges::sort(ran, std::less(), [](const Statement* one) { return std::tie(one->file, one->line); });
  std::vector<SourceLine> lines;
  for (const Statement* statement : ran)
    lines.push_back({visible_line(statement->file), statement->line, "",
                     scene.trace.times_as_counted(statement, scene.turn)});
  return lines;
}

Leads locate_lapse(const Scene& scene) {
  if (Leads leads = locate_typo(scene)) return leads;
  const bool is_draw = scene.game.result() == reference::Result::draw;
  switch (scene.logic.lapse) {
    case Lapse::wrong_size:
      return locate_wrong_size(scene);
    case Lapse::upside_down:
      return locate_slip(scene, Slip::Kind::upside_down);
    case Lapse::wrong_board:
      return locate_wrong_board(scene);
    case Lapse::wrong_player:
      return locate_wrong_player(scene);
    case Lapse::skips_question:
    case Lapse::ignores_exit:
      return {};
    case Lapse::stops_early:
      return locate_early_stop(scene);
    case Lapse::refuses_good_input:
      return locate_refusal(scene);
    case Lapse::takes_bad_input:
    case Lapse::silent_on_bad_input:
    case Lapse::wrong_error:
      return locate_bad_input(scene);
    case Lapse::false_win:
      return locate_false_win(scene);
    case Lapse::false_draw:
      return locate_false_draw(scene);
    case Lapse::draw_for_win:
      if (scene.played.announcement(true) != k_none && scene.played.announcement(false) != k_none)
        return locate_two_endings(scene);
      return scene.game.board().is_board_full() ? locate_missed_win(scene) : locate_false_draw(scene);
    case Lapse::wrong_winner:
    case Lapse::unreadable_ending:
      return locate_wrong_winner(scene);
    case Lapse::misses_ending:
    case Lapse::silent_ending:
      return is_draw ? locate_missed_draw(scene) : locate_missed_win(scene);
    case Lapse::plays_on:
      return locate_playing_on(scene);
    default:
      return {.function = scene.function_for(Role::print)};
  }
}

/// A trace of anything but the finding's own fault would point at the wrong lines.
bool shows_the_lapse(const Scene& scene) {
  const Trial& trial = scene.played.trial;
  const FindingKind kind =
      scene.finding.kind == FindingKind::diagonal_win ? FindingKind::false_win : scene.finding.kind;
  const bool has_turns =
      !trial.outcome.reads.empty() && (keeps_in_step(trial.outcome) || scene.played.dialect.reads_ahead ||
                                       kind == FindingKind::input_validation);
  return trial.judgement.verdict == Verdict::wrong_answer && trial.judgement.kind == kind &&
         scene.logic.lines == scene.finding.game.size() && (has_turns || scene.logic.lines == 0);
}

/// The same moves with no bad line, if they go wrong in the same way: then the checks of input are not at
/// fault.
const Played* without_bad_lines(const Scene& scene) {
  if (!scene.logic.bad_line || scene.game.moves().empty()) return nullptr;
  const Strings lines = lines_for(with_answers_of(scene.spec.lab, scene.game.transcript().inputs),
                                  scene.game.board().size(), scene.game.columns_played());
  const Played* clean = scene.tracer.play(lines);
  if (clean == nullptr) return nullptr;
  const LogicReading& logic = clean->trial.judgement.logic;
  return logic.lapse == scene.logic.lapse && logic.lines == lines.size() ? clean : nullptr;
}

Leads follow_rules(Scene& scene) {
  const Finding& finding = scene.finding;
  for (const Slip& slip : slips_of(scene.played.dialect, scene.spec)) {
    if (slip.heading == finding.mistake) return locate_slip(scene, slip.kind);
  }
  if (finding.kind == FindingKind::limit) return finding.line == 0 ? locate_hang(scene.traced()) : Leads{};
  if (finding.line > 0) {
    const Statement* raised = scene.outline.at(finding.file, finding.line);
    return raised != nullptr ? locate_fault(scene, *raised) : Leads{};
  }
  if (!shows_the_lapse(scene)) return finding.is_about_text() ? locate_text(scene) : Leads{};
  const Played* clean = without_bad_lines(scene);
  return locate_lapse(clean == nullptr
                          ? scene
                          : Scene{scene.spec, scene.report, finding, scene.outline, scene.tracer, *clean});
}

bool has_a_game(const Finding& finding) {
  return finding.kind != FindingKind::function && finding.kind != FindingKind::flaky &&
         finding.kind != FindingKind::no_prompt && (!finding.game.empty() || finding.shown);
}

void locate_in_runs(const Grader& grader, Graded& graded, const Outline& outline) {
  RunTracer tracer(grader, graded, outline);
  try {
    for (const bool hidden : {false, true}) {
      for (Finding& finding : graded.report.findings) {
        if (finding.hidden == hidden) record(locate_in_run(outline, tracer, finding), finding);
      }
    }
  } catch (const OutOfTime&) {
    // The findings that are left say all that they said before.
  }
}

}  // namespace
}  // namespace locate

void locate_findings(const Grader& grader, Graded& graded) {
  using namespace locate;
  Report& report = graded.report;
  if (report.verdict <= Verdict::pass || !graded.source || !graded.program) return;
  const Outline outline(*graded.source);
  if (outline.all().empty()) return;
  if (report.is_console) return locate_in_runs(grader, graded, outline);
  Tracer tracer(grader, graded, outline);
  try {
    // Hidden games come last, so that nothing in them can change what a student is shown.
    for (const bool hidden : {false, true}) {
      for (Finding& finding : report.findings) {
        if (finding.hidden != hidden || !has_a_game(finding)) continue;
        graded.build.deadline.throw_if_passed();
        const Played* played = tracer.play(finding.game, finding.kind == FindingKind::limit);
        if (played == nullptr) continue;
        Scene scene{grader.spec(), report, finding, outline, tracer, *played};
        const Leads leads = follow_rules(scene);
        record(leads, finding);
        if ((leads || leads.function != nullptr) && finding.kind != FindingKind::limit)
          finding.ran = lines_that_ran(scene, leads);
      }
    }
  } catch (const OutOfTime&) {
    // The findings that are left say all that they said before.
  }
  for (Finding& finding : report.findings) {
    if (finding.kind == FindingKind::function) record(locate_function(outline, report, finding), finding);
  }
}

}  // namespace fourcheck
