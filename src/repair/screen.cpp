#include "repair/screen.hpp"

#include "judge/compare.hpp"

namespace fourcheck::mend {
namespace {

constexpr std::size_t k_longest_sampled_output = 10 * k_kilobyte;
/// Far more than such a game needs. Counting steps stops nearly every runaway long before.
constexpr double k_seconds_for_a_game = 1;
constexpr int k_kilobytes_of_spare_output = 16;
/// A prime, so that a sample does not keep step with the way that a set was made.
constexpr std::size_t k_sampling_stride = 37;

}  // namespace

bool Screen::add(const Strings& inputs) {
  reference::Session game = reference::play(spec_.lab, finish_game(spec_.lab, inputs));
  const auto is_the_same = [&](const reference::Session& other) {
    return other.transcript().inputs == game.transcript().inputs;
  };
  if (std::ranges::any_of(games_, is_the_same)) return false;
  games_.push_back(std::move(game));
  return true;
}

void Screen::add_sample(const Suite& suite, std::string_view language, std::size_t count) {
  for (std::size_t round = 0; round < count; ++round) {
    for (const GameSet& set : suite.sets) {
      if (round >= set.count || size() >= count) continue;
      const Strings inputs = set.game(round * k_sampling_stride % set.count);
      if (is_fair_game(spec_.lab, inputs, language) &&
          reference::play(spec_.lab, inputs).transcript().output.size() <= k_longest_sampled_output)
        add(inputs);
    }
  }
}

Outcome Screen::outcome_of(Workshop& workshop, const reference::Session& game) const {
  const LimitSpec limits{k_seconds_for_a_game, k_seconds_for_a_game, spec_.limits.memory_mb,
                         k_kilobytes_of_spare_output};
  return workshop.run_one(
      job_to_play(game, judge_.dialect(), limits_for(limits, game.transcript().output.size()), deadline_));
}

Trial Screen::try_game(Workshop& workshop, const Strings& inputs) const {
  Trial trial{reference::play(spec_.lab, inputs), {}};
  trial.outcome = outcome_of(workshop, trial.game);
  trial.judgement = judge_.judge(trial.game, trial.outcome);
  return trial;
}

Progress Screen::play(Workshop& workshop, std::size_t index) const {
  const reference::Session& game = games_[index];
  const Outcome outcome = outcome_of(workshop, game);
  if (outcome.exit.breach != Breach::none) return {0, FindingKind::limit};
  const Judgement judgement = judge_.judge(game, outcome);
  if (aim_ == Aim::logic && judgement.is_failure())
    return {static_cast<int>(judgement.logic.lines), judgement.kind};
  if (aim_ == Aim::logic || judgement.verdict == Verdict::pass) return {Progress::k_done};
  const auto compare = judge_.is_strict() ? compare_exactly : compare_leniently;
  return {static_cast<int>(compare(game.transcript().output, outcome.output, false).expected_offset)};
}

}  // namespace fourcheck::mend
