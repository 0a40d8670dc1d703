// Games are played in rounds that take a few more from every set each time. Whatever decides to stop
// early looks only at whole rounds, in the suite's order, so no result depends on timing.
#include "grading/play_suite.hpp"

#include <atomic>
#include <numeric>
#include <utility>

namespace fourcheck {
namespace {

constexpr std::size_t k_games_per_stretch = 64;
constexpr std::size_t k_most_games_per_round = 8192;
constexpr std::size_t k_games_sampled_per_set = 4;
constexpr std::size_t k_failures_observed_per_set = 16;
constexpr std::size_t k_longest_sampled_transcript = 32 * k_kilobyte;
/// Past the studied games, only so many more failures are kept as examples; all are counted.
constexpr long long k_most_failures_kept_per_set = 1000;
constexpr std::size_t k_probes = 3;
/// A program that hangs before this move in every probe can play no game.
constexpr int k_earliest_sound_move = 3;

using Rounds = std::vector<std::unique_ptr<Round>>;

struct Played {
  Example example;
  std::size_t index = 0;  ///< In its set.
  unsigned texts = 0;
  bool is_fresh = false;
  std::vector<Judgement> observed{};
};

/// Some of one set's games, for one worker.
struct Stretch {
  std::size_t set = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool ran_out_of_time = false;
  std::vector<Played> games{};
};

/// More games would cost a limit each, or be played again by a build that runs past undefined behaviour.
bool ends_its_set(const Judgement& judgement) {
  return is_limit(judgement.verdict) || judgement.kind == FindingKind::undefined_behaviour;
}

/// The first, middle and last, which between them say the most about all.
std::vector<std::size_t> probes_among(const std::vector<std::size_t>& sets) {
  return sets.size() <= k_probes ? sets : std::vector{sets.front(), sets[sets.size() / 2], sets.back()};
}

class SuitePlayer {
 public:
  SuitePlayer(Examiner& examiner, const Suite& suite)
      : examiner_(examiner), bench_(examiner.bench()), suite_(suite), first_ends_(suite.sets.size()) {
    result_.sets.resize(suite.sets.size());
    for (std::atomic<std::size_t>& first : first_ends_) first = SIZE_MAX;
  }

  SuiteResult run(Deadline deadline, Deadline last_chance) {
    bench_.stop_at(last_chance);
    std::vector<std::size_t> all(suite_.sets.size());
    std::iota(all.begin(), all.end(), 0);
    // Fresh, so that a program that always hangs costs these few limits and no host's wait.
    const std::vector<std::size_t> probes = probes_among(all);
    play_round(probes, 1, true);
    result_.hangs_from_the_start =
        std::all_of(probes.begin(), probes.end(), [&](std::size_t set) { return hangs_early(set); });
    if (!result_.hangs_from_the_start && examiner_.adapt(result_))
      return SuitePlayer(examiner_, suite_).run(deadline, last_chance);
    for (SetResult& set : result_.sets) set.was_given_up = result_.hangs_from_the_start && set.played == 0;
    // A warm host would only add its own wait to each further hang.
    const auto timed_out = [](const Failure& failure) {
      return failure.judgement.verdict == Verdict::timeout;
    };
    play_round(all, 1, std::any_of(result_.failures.begin(), result_.failures.end(), timed_out));

    bench_.stop_at(deadline);
    for (std::size_t until = k_games_per_stretch * 8; play_round(all, until);
         until += k_most_games_per_round) {
    }
    std::stable_sort(result_.failures.begin(), result_.failures.end(),
                     [](const Failure& a, const Failure& b) { return a.set < b.set; });
    return std::move(result_);
  }

 private:
  bool hangs_early(std::size_t set) const {
    return std::any_of(result_.failures.begin(), result_.failures.end(), [&](const Failure& failure) {
      return failure.set == set && failure.judgement.verdict == Verdict::timeout &&
             failure.judgement.logic.move < k_earliest_sound_move;
    });
  }

  /// Returns false if there was nothing left to play. With `is_fresh`, no warm host plays.
  bool play_round(const std::vector<std::size_t>& sets, std::size_t until, bool is_fresh = false) {
    if (result_.ran_out_of_time) return false;
    std::vector<Stretch> stretches;
    for (const std::size_t set : sets) {
      const SetResult& so_far = result_.sets[set];
      const std::size_t end = std::min(until, suite_.sets[set].count);
      if (so_far.was_ended || so_far.was_given_up) continue;
      for (std::size_t begin = so_far.next; begin < end;) {
        // Short first stretches let every set be tried before a slow program uses up its time.
        const std::size_t next =
            std::min(end, begin + std::clamp<std::size_t>(3 * begin, 1, k_games_per_stretch));
        stretches.push_back({set, std::exchange(begin, next), next});
      }
    }
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& a, const Stretch& b) { return a.begin < b.begin; });
    bench_.platform().for_each(stretches.size(), [&](std::size_t i, int worker) {
      try {
        play(stretches[i], worker, is_fresh);
      } catch (const OutOfTime&) {
        stretches[i].ran_out_of_time = true;
      }
    });
    for (Stretch& stretch : stretches) merge(stretch);
    return !stretches.empty();
  }

  void run_fresh(Task task, const std::vector<Job>& jobs, const Runner::Take& take) {
    for (std::size_t i = 0; i < jobs.size() && take(i, bench_.program().run_fresh(task, jobs[i]));) ++i;
  }

  void play(Stretch& stretch, int worker, bool is_fresh) {
    if (stretch.begin > first_ends_[stretch.set]) return;
    Rounds rounds;
    std::vector<Strings> games;
    std::vector<std::size_t> indexes;
    std::vector<Job> jobs;
    for (std::size_t index = stretch.begin; index < stretch.end; ++index) {
      Strings inputs = suite_.sets[stretch.set].game(index);
      std::unique_ptr<Round> round = examiner_.round_of_suite(stretch.set, index, inputs);
      if (!round) continue;
      games.push_back(std::move(inputs));
      indexes.push_back(index);
      jobs.push_back(round->job(round->task()));
      rounds.push_back(std::move(round));
    }
    if (rounds.empty()) return;
    const auto take = [&](std::size_t i, const Outcome& outcome) {
      const Judgement judgement = rounds[i]->judge(outcome);
      if (stretch.set == 0 && indexes[i] == 0) result_.first_game = outcome;
      stretch.games.push_back(
          {{stretch.set, std::move(games[i]), judgement}, indexes[i], rounds[i]->texts(), outcome.is_fresh});
      if (!ends_its_set(judgement)) return true;
      first_ends_[stretch.set] = std::min<std::size_t>(first_ends_[stretch.set], stretch.begin);
      return false;
    };
    const Task task = rounds[0]->task();
    is_fresh ? run_fresh(task, jobs, take) : bench_.runner(task, worker).run(jobs, take);
    if (task == Task::play) observe(stretch, rounds, worker);
  }

  void observe(Stretch& stretch, const Rounds& rounds, int worker) {
    const Observing observing = bench_.program().facts().observing;
    std::vector<std::size_t> chosen;
    std::vector<Job> jobs;
    for (std::size_t i = 0; observing != Observing::none && i < stretch.games.size(); ++i) {
      const Judgement& judgement = stretch.games[i].example.judgement;
      const std::size_t index = stretch.games[i].index;
      const bool is_sampled =
          rounds[i]->expected_bytes() <= k_longest_sampled_transcript &&
          index < (judgement.is_failure() ? k_failures_observed_per_set : k_games_sampled_per_set);
      if (is_limit(judgement.verdict) ||
          !(is_sampled || (observing == Observing::all && index < k_games_studied)))
        continue;
      chosen.push_back(i);
      jobs.push_back(rounds[i]->job(Task::observe));
    }
    bench_.runner(Task::observe, worker).run(jobs, [&](std::size_t i, const Outcome& outcome) {
      Played& game = stretch.games[chosen[i]];
      game.observed = rounds[chosen[i]]->observations(outcome, game.example.judgement);
      return outcome.exit.breach == Breach::none;
    });
  }

  void merge(Stretch& stretch) {
    SetResult& set = result_.sets[stretch.set];
    if (set.was_ended || stretch.begin != set.next) return;
    result_.ran_out_of_time = result_.ran_out_of_time || stretch.ran_out_of_time;
    for (Played& game : stretch.games) {
      ++set.played;
      set.next = game.index + 1;
      set.was_ended = ends_its_set(game.example.judgement);
      result_.format.add(game.example.judgement);
      merge_failures(game, set);
      if (game.example.judgement.is_right_game()) merge_pass(game, set);
    }
    if (!set.was_ended && !stretch.ran_out_of_time) set.next = stretch.end;
  }

  void merge_failures(const Played& game, SetResult& set) {
    const auto& [index, inputs, judgement] = game.example;
    const bool hidden = suite_.sets[index].hidden;
    long long& count = judgement.is_right_game() ? set.flawed : set.failed;
    if (judgement.is_failure() && count++ < k_most_failures_kept_per_set)
      result_.failures.push_back({index, inputs, judgement, hidden, false, game.is_fresh});
    for (const Judgement& seen : game.observed) {
      const bool ended_the_game = judgement.fault && judgement.fault->line == seen.fault->line &&
                                  seen.kind == FindingKind::out_of_bounds;
      if (!ended_the_game) result_.failures.push_back({index, inputs, seen, hidden, true});
    }
  }

  void merge_pass(Played& game, SetResult& set) {
    const Judgement& judgement = game.example.judgement;
    const auto is_better_than = [&](const Example& other) {
      const bool hidden = suite_.sets[game.example.set].hidden;
      return hidden != suite_.sets[other.set].hidden
                 ? !hidden
                 : examiner_.is_simpler(game.example.inputs, other.inputs);
    };
    result_.all_exact = result_.all_exact && judgement.is_exact;
    if (judgement.wrong_parts.any()) {
      ++set.misformatted;
      const auto [kept, is_new] =
          result_.misformatted.emplace(std::pair(game.texts, judgement.wrong_parts.to_ulong()), game.example);
      if (!is_new && is_better_than(kept->second)) kept->second = game.example;
    } else if (judgement.forgave_spaces &&
               (!result_.forgiven_spaces || is_better_than(*result_.forgiven_spaces))) {
      result_.forgiven_spaces = game.example;
    }
    set.last_pass = std::move(game.example);
  }

  Examiner& examiner_;
  Bench& bench_;
  const Suite& suite_;
  std::vector<std::atomic<std::size_t>> first_ends_;
  SuiteResult result_;
};

}  // namespace

SuiteResult play_suite(Examiner& examiner, const Suite& suite, Deadline deadline, Deadline last_chance) {
  return SuitePlayer(examiner, suite).run(deadline, last_chance);
}

}  // namespace fourcheck
