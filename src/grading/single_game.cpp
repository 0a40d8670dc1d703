#include "grading/single_game.hpp"

#include "grading/dialect_findings.hpp"
#include "grading/dialect_search.hpp"

namespace fourcheck {

PlayedGame play_single_game(const Platform& platform, const Built& program, const Spec& spec,
                            const Strings& inputs) {
  Arena arena(platform, spec, program, spec.strict, false);
  Trial trial = arena.play_fresh(inputs);
  const auto show = [&] {
    ShownRun run = show_run(spec, arena.judge(), trial, arena.judge().turns_of(trial.game, trial.outcome));
    return PlayedGame{trial.judgement.verdict, std::move(run.game), std::move(run.texts)};
  };
  PlayedGame plain = show();
  if (plain.verdict == Verdict::pass || plain.verdict == Verdict::timeout || !adopt_dialect(arena))
    return plain;
  trial = arena.play_fresh(inputs);
  PlayedGame played = show();
  const Dialect& dialect = arena.judge().dialect();
  Verdict gravest = Verdict::pass;
  Strings messages;
  for (const Slip& slip : slips_of(dialect, spec)) {
    gravest = std::max(gravest, slip.verdict);
    messages.push_back(slip.message);
  }
  if (gravest == Verdict::pass || played.verdict > gravest) return played;
  const bool asks_early = !dialect.questions.empty();
  const int step = asks_early ? 0 : plain.shown.difference.value().step;
  played.texts = plain.texts;
  // Read its own way, a board that is wrong would look right.
  if (gravest == Verdict::wrong_answer && !asks_early) played = std::move(plain);
  played.verdict = gravest;
  played.shown.difference = {step, join(messages, " ")};
  return played;
}

}  // namespace fourcheck
