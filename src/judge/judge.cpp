#include "judge/judge.hpp"

#include <fmt/format.h>

#include "judge/compare.hpp"
#include "judge/cut.hpp"

namespace fourcheck {
namespace {

using namespace reference;

/// These numbers are the same on every Unix.
std::string describe_signal(int signal) {
  switch (signal) {
    case 6:
      return "aborted (SIGABRT)";
    case 8:
      return "arithmetic error (SIGFPE)";
    case 9:
      return "killed (SIGKILL)";
    case 11:
      return "segmentation fault (SIGSEGV)";
    default:
      return fmt::format("ended by signal {}", signal);
  }
}

FindingKind kind_of(const LogicReading& logic, const Session& run) {
  // The fault may be in an earlier game of the run.
  const Strings& lines = run.transcript().inputs;
  const std::optional<Session> earlier =
      run.facts().game > 1
          ? std::optional(play(run.lab(), {lines.begin(), lines.begin() + static_cast<long>(logic.lines)}))
          : std::nullopt;
  const Session& game = earlier ? *earlier : run;
  const bool is_draw = game.result() == Result::draw;
  switch (logic.lapse) {
    case Lapse::refuses_good_input:
    case Lapse::takes_bad_input:
    case Lapse::silent_on_bad_input:
    case Lapse::wrong_error:
      return FindingKind::input_validation;
    case Lapse::wrong_player:
      return logic.bad_line ? FindingKind::input_validation : FindingKind::wrong_player;
    case Lapse::skips_question:
    case Lapse::ignores_exit:
      return FindingKind::dialogue;
    case Lapse::stops_early:
      return FindingKind::early_stop;
    case Lapse::false_win:
      return FindingKind::false_win;
    case Lapse::false_draw:
      return FindingKind::false_draw;
    case Lapse::wrong_winner:
      return FindingKind::wrong_winner;
    case Lapse::draw_for_win:
      return game.board().is_board_full() ? FindingKind::last_cell_win : FindingKind::false_draw;
    case Lapse::misses_ending:
    case Lapse::plays_on:
    case Lapse::silent_ending:
      return is_draw ? FindingKind::missed_draw : FindingKind::missed_win;
    case Lapse::unreadable_ending:
      return FindingKind::wording;
    default:
      return FindingKind::wrong_board;
  }
}

/// The transcript up to its last prompt, which a program that reads all its input at once may not print.
std::string_view before_last_prompt(const Transcript& transcript) {
  return std::string_view(transcript.output).substr(0, transcript.pieces.back().offset);
}

/// Whether a run went wrong only after all that it printed. Other limits can be noticed long after the fact.
bool struck_last(const Judgement& ending, const Outcome& outcome) {
  const bool was_stopped = outcome.exit.status != 0 || outcome.exit.signal != 0;
  return !is_limit(ending.verdict) || (ending.verdict == Verdict::timeout && was_stopped);
}

}  // namespace

Judgement judge_ending(const Outcome& outcome) {
  const Breach breach = outcome.exit.breach;
  const auto limit = [&](Verdict verdict) {
    return Judgement{.verdict = verdict,
                     .kind = FindingKind::limit,
                     .fault = outcome.fault,
                     .breach = breach == Breach::none ? Breach::memory : breach};
  };
  if (breach == Breach::output || breach == Breach::scratch) return limit(Verdict::output_limit);
  if (breach == Breach::memory || breach == Breach::processes ||
      (outcome.fault && outcome.fault->kind == Fault::Kind::memory))
    return limit(Verdict::memory_limit);
  if (outcome.fault && outcome.fault->kind == Fault::Kind::bounds)
    return {.verdict = Verdict::out_of_bounds, .kind = FindingKind::out_of_bounds, .fault = outcome.fault};
  if (outcome.fault && outcome.fault->kind == Fault::Kind::undefined)
    return {.verdict = Verdict::crash, .kind = FindingKind::undefined_behaviour, .fault = outcome.fault};
  if (outcome.fault) return {.verdict = Verdict::crash, .kind = FindingKind::crash, .fault = outcome.fault};
  if (breach != Breach::none) return limit(Verdict::timeout);
  if (outcome.exit.signal != 0)
    return {.verdict = Verdict::crash,
            .kind = FindingKind::crash,
            .fault = Fault{.message = describe_signal(outcome.exit.signal)}};
  return {};
}

Turns Judge::turns_of(const Session& game, const Outcome& outcome) const {
  return cut(game, Sides(game, outcome, dialect_).actual(), dialect_);
}

std::vector<ShownStep> Judge::steps_in(const Session& game, const Turns& turns) const {
  return read(game, turns, dialect_).steps;
}

Judgement Judge::judge_play(const Session& game, const Turns& turns, const Outcome& outcome) const {
  LogicReading logic = read(game, turns, dialect_).logic;
  const Lapse lapse = logic.lapse;
  Judgement ending = judge_ending(outcome);
  const bool stops = lapse == Lapse::stops_early || (lapse == Lapse::unreadable && turns.stop != Stop::asks);
  if (stops && !ending.is_failure() && outcome.exit.status != 0) {
    ending = {Verdict::crash,
              FindingKind::crash,
              {},
              Fault{.message = fmt::format("exit status {}", outcome.exit.status)}};
  }
  ending.logic = {.move = logic.move, .lines = logic.lines, .line = logic.line};
  if (lapse == Lapse::none) {
    // Once it has asked for a line that never came, what it does is its own affair.
    const bool is_excused = game.result() != Result::unfinished || turns.stop == Stop::asks ||
                            (turns.stop == Stop::runs_out && !ending.fault);
    return is_excused ? Judgement{.logic = ending.logic} : ending;
  }
  // What a program prints as it runs away may look like any board or complaint.
  std::size_t lines_taken = 0;
  for (const Turn& turn : turns.all) lines_taken += turn.typed.size();
  const bool is_flooded =
      ending.breach != Breach::none &&
      (lapse <= Lapse::wrong_board || (lapse < Lapse::false_win && logic.lines == lines_taken));
  if (ending.is_failure() && (logic.may_be_cut || is_flooded)) return ending;
  return {Verdict::wrong_answer, kind_of(logic, game), std::move(logic)};
}

Judgement Judge::judge(const Session& game, const Outcome& outcome) const {
  const Sides sides(game, outcome, dialect_);
  const Transcript& expected = sides.expected();
  const Outcome& actual = sides.actual();
  bool is_exact = false;
  const auto compare = [&](std::string_view text) {
    is_exact = compare_exactly(text, actual.output, sides.may_go_on()).matches;
    return is_exact ? Comparison{.matches = true} : compare_leniently(text, actual.output, sides.may_go_on());
  };
  Comparison lenient = compare(expected.output);
  if (!lenient.matches) {
    if (Judgement play = judge_play(game, cut(game, actual, dialect_), actual); play.is_failure())
      return play;
    if (sides.may_go_on() && actual.saw_end_of_input) lenient = compare(before_last_prompt(expected));
  }

  const bool is_finished = game.result() != Result::unfinished;
  const bool has_ended = game.is_over() || (is_finished && !actual.saw_end_of_input);
  Judgement result = has_ended ? judge_ending(actual) : Judgement{};
  result.logic = {.move = static_cast<int>(game.moves().size()), .lines = expected.inputs.size()};
  if (result.is_failure() && (!is_finished || !struck_last(result, actual))) return result;
  result.follows_the_ending = result.is_failure();
  result.is_exact = is_exact && !actual.cleared_the_screen;
  result.shown_parts = parts_in(game);
  result.forgave_spaces = lenient.forgave_spaces;
  if (strict_ ? !result.is_exact : !lenient.matches) result.wrong_parts = wrong_parts(sides, strict_);
  if (result.wrong_parts.any()) result.verdict = std::max(result.verdict, Verdict::wrong_format);
  return result;
}

}  // namespace fourcheck
