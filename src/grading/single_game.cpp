#include "grading/single_game.hpp"

#include "grading/arena.hpp"
#include "judge/explain.hpp"
#include "judge/format.hpp"
#include "lms/submission.hpp"
#include "sandbox/probe.hpp"
#include "util/errors.hpp"
#include "util/unicode.hpp"

namespace fourcheck {

Program build_submission(const fs::path& path, const Spec& spec) {
  const std::string name = visible_line(path.string(), 500);
  const SourceChoice choice = choose_source(read_submission(path, Neighbours::offer), spec);
  if (!choice.source) throw InputError(name + ": " + choice.remark);
  BuildOptions options = build_options(spec, *choice.source, probe_sandbox());
  options.runs_past_undefined = true;
  try {
    return build_program(*choice.source, options);
  } catch (const CompileError& error) {
    throw InputError(name + ": " + error.what() + (error.log.empty() ? "" : "\n" + error.log));
  }
}

PlayedGame play_single_game(const Program& program, const Spec& spec, const Strings& inputs) {
  Trial trial = Arena(spec, program, spec.strict, true, 1).play_fresh(inputs);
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
