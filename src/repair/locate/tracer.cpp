#include "repair/locate/tracer.hpp"

#include "judge/words.hpp"
#include "suite/builder.hpp"

namespace fourcheck::locate {
namespace {

/// A game that prints more than this would not fit in a trace with its events.
constexpr std::size_t k_longest_transcript_traced = 32 * k_kilobyte;

/// Lines away from the edges first, since a scan that is one short still finds those.
std::vector<Plan> plans_for(const reference::Rules& rules, reference::Direction direction, int player) {
  const reference::Size size = rules.nearest_size({rules.connect + 2, rules.connect + 2});
  const reference::Board board(size);
  std::vector<Plan> plans;
  for (const int margin : {1, 0}) {
    const int row = margin + (direction.rows < 0 ? rules.connect - 1 : 0);
    const reference::Run run{{row, margin}, direction, rules.connect};
    if (!board.contains(run.first) || !board.contains(run.last())) continue;
    std::vector<reference::Cell> cells = run.cells();
    if (margin == 1 || direction == reference::k_up) std::swap(cells.front(), cells.back());
    plans.push_back({.size = size, .player = player, .own = cells, .wins = true});
  }
  return plans;
}

}  // namespace

Span Played::turn_after(std::size_t lines) const {
  if (trial.game.transcript().has_command_line && lines > 0) --lines;
  for (const std::size_t extra : extra_lines(trial.game, dialect)) lines += extra <= lines ? 1 : 0;
  return trace.turn(lines + (dialect.reads_ahead && lines > 0 ? 1 : 0));
}

int Played::announcement(bool of_a_draw) const {
  const Phrasebook phrases(trial.game.lab(), trial.game.facts());
  std::string line;
  for (const Trace::Print& print : trace.prints_in(last_turn())) {
    for (const std::string_view piece : split(print.text, '\n')) {
      if (piece.data() != print.text.data()) line.clear();
      Announcement said;
      phrases.read_ending(words_in(line += piece), false, 1, said);
      // "Draw" is a word of its own, but "won" may come only with the last of several prints.
      if (of_a_draw ? said.draw : said.win && !said.draw) return print.step;
    }
  }
  return k_none;
}

Tracer::Tracer(const Grader& grader, const Graded& graded, const Outline& outline)
    : grader_(grader),
      graded_(graded),
      outline_(outline),
      runner_(grader, graded),
      judge_(graded.report.strict, graded.dialect) {}

const Played* Tracer::play(const Strings& game, bool runs_away) {
  const auto [entry, is_new] = played_.try_emplace(game);
  std::optional<Played>& played = entry->second;
  if (!is_new) return played ? &*played : nullptr;
  reference::Session session = reference::play(grader_.spec().lab, game);
  if (session.transcript().output.size() > k_longest_transcript_traced) return nullptr;
  std::optional<Outcome> traced = runner_.run(job_to_play(session, graded_.dialect, {}, {}), runs_away);
  if (!traced) return nullptr;
  Outcome& outcome = *traced;
  Trace trace(outline_, outcome);
  if (trace.size() == 0) return nullptr;
  Judgement judgement = judge_.judge(session, outcome);
  return &played.emplace(Played{
      {std::move(session), std::move(outcome), std::move(judgement)}, std::move(trace), graded_.dialect});
}

const Played* Tracer::control(reference::Direction direction, int player) {
  const reference::Rules& rules = grader_.spec().lab.rules;
  for (const Plan& plan : plans_for(rules, direction, player)) {
    Random random(0);
    const std::optional<std::vector<int>> columns = build_game(plan, rules, random);
    const Played* played = columns ? play(lines_for(grader_.spec().lab, plan.size, *columns)) : nullptr;
    if (played != nullptr && played->trial.judgement.is_right_game() && played->announcement(false) != k_none)
      return played;
  }
  return nullptr;
}

}  // namespace fourcheck::locate
