#include "grading/single_game.hpp"

#include "grading/arena.hpp"
#include "judge/explain.hpp"
#include "judge/format.hpp"

namespace fourcheck {

PlayedGame play_single_game(const Built& program, const Spec& spec, const Strings& inputs) {
  Trial trial = play_alone(program, spec, inputs, spec.strict);
  std::string message;
  if (trial.judgement.is_failure()) {
    const reference::Session so_far =
        reference::play(spec.lab, lines_until_fault(trial.game.transcript().inputs, trial.judgement));
    message = describe_failure(spec, so_far, trial.outcome, trial.judgement).message;
  } else if (trial.judgement.verdict == Verdict::wrong_format) {
    const auto differences = format_differences(trial.game, trial.outcome.output,
                                                may_go_on(trial.game, trial.outcome), spec.strict);
    message = differences.empty() ? "The spacing differs from the lab's." : differences[0].message;
  }
  return {std::move(trial.outcome), std::move(trial.judgement), std::move(message)};
}

}  // namespace fourcheck
