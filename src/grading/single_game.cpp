#include "grading/single_game.hpp"

#include "grading/dialect_findings.hpp"
#include "grading/dialect_search.hpp"

namespace fourcheck {

PlayedGame play_single_game(const Platform& platform, const Built& program, const Spec& spec,
                            const Strings& inputs) {
  Arena arena(platform, spec, program, spec.strict, false);
  Trial trial = arena.play_fresh(inputs);
  const auto show = [&] {
    return PlayedGame{trial.judgement.verdict, show_run(spec, arena.judge(), trial,
                                                        arena.judge().turns_of(trial.game, trial.outcome))};
  };
  PlayedGame plain = show();
  if (plain.verdict == Verdict::pass || plain.verdict == Verdict::timeout || !adopt_dialect(arena))
    return plain;
  trial = arena.play_fresh(inputs);
  PlayedGame played = show();
  const Slip slip = slips_of(arena.judge().dialect(), spec).front();
  if (slip.verdict == Verdict::pass || played.verdict > slip.verdict) return played;
  played.verdict = slip.verdict;
  played.shown.difference = {plain.shown.difference.value().step, slip.message};
  return played;
}

}  // namespace fourcheck
