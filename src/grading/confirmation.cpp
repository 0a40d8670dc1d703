#include "grading/confirmation.hpp"

#include <atomic>
#include <set>

namespace fourcheck {
namespace {

/// Of the time that is left. The rest is for checking this pass, and for another if it fails the check.
constexpr double k_share_for_a_pass = 0.75;
constexpr double k_share_for_first_games = 0.95;
constexpr double k_share_for_its_check = 0.5;
constexpr std::size_t k_passes_confirmed = 4;
constexpr std::size_t k_most_failures_confirmed = 200;

bool is_same(const Judgement& a, const Judgement& b) {
  return a.verdict == b.verdict && a.kind == b.kind && a.logic.lines == b.logic.lines &&
         a.wrong_parts == b.wrong_parts;
}

/// What a failure costs: its case, or a deduction.
std::pair<std::size_t, bool> cost_of(const Failure& failure) {
  return {failure.set, failure.fails_its_case()};
}

/// The first failure of each set, each mistake, each wrong part of the text, and a sample of passes.
std::vector<Example> games_to_check(const ConfirmedPlay& play) {
  std::vector<Example> checks;
  std::set<std::pair<std::size_t, bool>> costs;
  const auto add = [&](const Failure& failure) {
    // A limit is only ever reached in a fresh process.
    if (!failure.is_observed && !is_limit(failure.judgement.verdict))
      checks.push_back({failure.set, failure.inputs, failure.judgement});
  };
  for (const Mistake& mistake : play.mistakes) {
    if (mistake.kind == FindingKind::undefined_behaviour) add(mistake.example());
  }
  // Nothing else of such a pass is used.
  if (!checks.empty()) return checks;
  for (const Failure& failure : play.played.failures) {
    if (!failure.is_observed && checks.size() < k_most_failures_confirmed &&
        costs.insert(cost_of(failure)).second)
      add(failure);
  }
  for (const Mistake& mistake : play.mistakes) add(mistake.example());
  Parts covered;
  for (const auto& [texts, example] : play.played.misformatted) {
    if ((example.judgement.wrong_parts & ~covered).any()) checks.push_back(example);
    covered |= example.judgement.wrong_parts;
  }
  std::vector<const Example*> passes;
  for (const SetResult& set : play.played.sets) {
    if (set.last_pass && !set.was_ended && set.last_pass->inputs.size() < k_games_studied / 4)
      passes.push_back(&*set.last_pass);
  }
  for (std::size_t i = 1; i <= k_passes_confirmed && !passes.empty(); ++i)
    checks.push_back(*passes[(passes.size() - 1) * i / k_passes_confirmed]);
  return checks;
}

class Confirmer {
 public:
  Confirmer(Examiner& examiner, const Suite& suite)
      : examiner_(examiner), bench_(examiner.bench()), suite_(suite) {}

  ConfirmedPlay run(Deadline deadline) {
    for (;;) {
      const Speed speed = bench_.pace().speed();
      play_.played = play_suite(examiner_, suite_, deadline.part(k_share_for_a_pass),
                                deadline.part(k_share_for_first_games));
      for (const Failure& failure : play_.played.failures) keep_if_fresh(failure);
      bench_.stop_at(deadline.part(k_share_for_its_check));
      try {
        examiner_.trace_to_first_causes(play_.played.failures);
      } catch (const OutOfTime&) {
        // The failures stand as they were seen.
      }
      sort_into_mistakes();
      const bool is_fresh = speed == Speed::fresh;
      const bool agrees = (is_fresh && play_.played.failures.empty()) || fresh_runs_agree();
      play_.is_erratic = is_fresh && !agrees;
      if (agrees || is_fresh) break;
      bench_.pace().step_down_from(speed);
    }
    if (add_lost_failures()) sort_into_mistakes();
    return std::move(play_);
  }

 private:
  void sort_into_mistakes() { play_.mistakes = examiner_.find_mistakes(play_.played); }

  void keep_if_fresh(const Failure& failure) {
    if (failure.is_fresh) fresh_failures_.try_emplace(cost_of(failure), failure);
  }

  bool fresh_runs_agree() {
    const std::vector<Example> checks = games_to_check(play_);
    std::vector<std::optional<Judgement>> seen(checks.size());
    std::atomic<bool> agree = true;
    try {
      bench_.platform().for_each(checks.size(), [&](std::size_t i, int) {
        if (!agree) return;
        const std::unique_ptr<Round> round = examiner_.round(checks[i].inputs);
        if (!round) return;
        seen[i] = round->judge(bench_.program().run_fresh(round->task(), round->job(round->task())));
        if (!is_same(*seen[i], checks[i].judgement)) agree = false;
      });
    } catch (const OutOfTime&) {
      play_.played.ran_out_of_time = true;
    }
    for (std::size_t i = 0; i < checks.size(); ++i) {
      const std::optional<Judgement>& judgement = seen[i];
      const std::size_t set = checks[i].set;
      if (judgement && judgement->is_failure())
        keep_if_fresh({set, checks[i].inputs, *judgement, suite_.sets[set].hidden, false, true});
    }
    return agree;
  }

  /// Those that a fresh process showed, and the last pass did not.
  bool add_lost_failures() {
    SuiteResult& played = play_.played;
    for (const Failure& failure : played.failures) {
      if (!failure.is_observed) fresh_failures_.erase(cost_of(failure));
    }
    for (const auto& [cost, failure] : fresh_failures_) {
      played.failures.push_back(failure);
      SetResult& set = played.sets[failure.set];
      set.played = std::max(set.played, 1LL);
      ++(failure.fails_its_case() ? set.failed : set.flawed);
    }
    return !fresh_failures_.empty();
  }

  Examiner& examiner_;
  Bench& bench_;
  const Suite& suite_;
  ConfirmedPlay play_;
  std::map<std::pair<std::size_t, bool>, Failure> fresh_failures_;
};

}  // namespace

ConfirmedPlay play_until_confirmed(Examiner& examiner, const Suite& suite, Deadline deadline) {
  return Confirmer(examiner, suite).run(deadline);
}

}  // namespace fourcheck
