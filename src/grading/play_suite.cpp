// Games are played in rounds that take a few more from every set each time. Whatever decides to stop
// early looks only at whole rounds, in the suite's order, so no result depends on timing.
#include "grading/play_suite.hpp"

#include <atomic>

#include "suite/shrink.hpp"
#include "util/parallel.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr std::size_t k_games_per_stretch = 64;
constexpr std::size_t k_most_games_per_round = 8192;
constexpr std::size_t k_games_sampled_per_set = 4;
constexpr std::size_t k_failures_observed_per_set = 16;
constexpr std::size_t k_longest_sampled_transcript = 32 * k_kilobyte;
/// Past the studied games, only so many more failures are kept as examples; all are counted.
constexpr long long k_most_failures_kept_per_set = 1000;
constexpr std::size_t k_probes = 3;

struct Played {
  Example example;
  unsigned texts = 0;
  std::vector<Judgement> observed;
};

/// Some of one set's games, for one worker.
struct Stretch {
  std::size_t set = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  bool was_played = false;
  std::vector<Played> games;
};

/// A bit for each of the texts that a game holds and another may not.
unsigned texts_in(const Session& game) {
  unsigned texts = 1U << static_cast<int>(game.result());
  if (game.board().columns() > 10) texts |= 1U << 4;
  for (const Piece& piece : game.transcript().pieces) {
    if (piece.kind != PieceKind::error) continue;
    // One error is enough to tell by, since each has games of its own.
    constexpr unsigned buckets = 251;
    unsigned hash = 0;
    for (const char c : game.transcript().text(piece))
      hash = (hash * 31 + static_cast<unsigned char>(c)) % buckets;
    return (hash + 1) << 8;
  }
  return texts;
}

/// The first, middle and last, which between them say the most about all.
std::vector<std::size_t> probes_among(const std::vector<std::size_t>& sets) {
  return sets.size() <= k_probes ? sets : std::vector{sets.front(), sets[sets.size() / 2], sets.back()};
}

class SuitePlayer {
 public:
  SuitePlayer(Arena& arena, const Suite& suite, std::string_view language,
              std::chrono::steady_clock::time_point deadline)
      : arena_(arena),
        suite_(suite),
        language_(language),
        deadline_(deadline),
        first_limits_(suite.sets.size()) {
    result_.sets.resize(suite.sets.size());
    for (std::atomic<std::size_t>& first : first_limits_) first = SIZE_MAX;
  }

  SuiteResult run() {
    std::vector<std::size_t> all;
    std::map<std::string, std::vector<std::size_t>> groups;
    for (std::size_t set = 0; set < suite_.sets.size(); ++set) {
      all.push_back(set);
      groups[suite_.sets[set].group].push_back(set);
    }
    // Fresh and at once, so that a program that always hangs costs one limit. A lone worker may be short
    // of memory, so it makes sure first that this is a hang.
    if (arena_.workers() == 1) play_round({all.front()}, 1, 1);
    play_round(probes_among(all), 1, arena_.workers() > 1 || timed_out(all.front()) ? k_probes : 1);
    result_.hangs_from_the_start = give_up_if_hanging(all);

    std::vector<std::size_t> probes;
    for (const auto& [name, sets] : groups) {
      for (const std::size_t set : probes_among(sets)) probes.push_back(set);
    }
    play_round(probes, 1);
    for (const auto& [name, sets] : groups) give_up_if_hanging(sets);
    for (std::size_t until = k_games_per_stretch * 8; play_round(all, until);
         until += k_most_games_per_round) {
    }
    std::stable_sort(result_.failures.begin(), result_.failures.end(),
                     [](const Failure& a, const Failure& b) { return a.set < b.set; });
    return std::move(result_);
  }

 private:
  bool timed_out(std::size_t set) const {
    return std::any_of(result_.failures.begin(), result_.failures.end(), [&](const Failure& failure) {
      return failure.set == set && failure.judgement.verdict == Verdict::timeout;
    });
  }

  bool give_up_if_hanging(const std::vector<std::size_t>& sets) {
    const std::vector<std::size_t> probes = probes_among(sets);

    if (probes.empty() ||
        !std::all_of(probes.begin(), probes.end(), [&](std::size_t set) { return timed_out(set); }))
      return false;
    for (const std::size_t set : sets) result_.sets[set].was_given_up = result_.sets[set].next == 0;
    return true;
  }

  /// Returns false if there was nothing left to play. With `fresh_at_once`, no warm host is used.
  bool play_round(const std::vector<std::size_t>& sets, std::size_t until, int fresh_at_once = 0) {
    std::vector<Stretch> stretches;
    for (const std::size_t set : sets) {
      const SetResult& so_far = result_.sets[set];
      const std::size_t end = std::min(until, suite_.sets[set].count);
      if (so_far.hit_a_limit || so_far.was_given_up || (result_.ran_out_of_time && is_generated(set)))
        continue;
      for (std::size_t begin = so_far.next; begin < end;) {
        // A short first stretch lets every set be tried before a slow program uses up its time.
        const std::size_t next = std::min(
            end, begin + (begin < k_games_sampled_per_set ? k_games_sampled_per_set : k_games_per_stretch));
        stretches.push_back({set, std::exchange(begin, next), next});
      }
    }
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& a, const Stretch& b) { return a.begin < b.begin; });
    parallel_for(stretches.size(), fresh_at_once > 0 ? fresh_at_once : arena_.workers(),
                 [&](std::size_t i, int worker) { play(stretches[i], fresh_at_once > 0 ? -1 : worker); });
    for (Stretch& stretch : stretches) merge(stretch);
    return !stretches.empty();
  }

  bool is_generated(std::size_t set) const { return suite_.sets[set].origin >= GameSet::Origin::aimed; }

  /// Worker -1 uses fresh processes.
  void run_jobs(Task task, int worker, const std::vector<Job>& jobs, const Runner::Take& take) {
    if (jobs.empty()) return;
    if (worker >= 0) return arena_.runner(task, worker).run(jobs, take);
    for (std::size_t i = 0; i < jobs.size() && take(i, run_fresh(arena_.program(), task, jobs[i]));) ++i;
  }

  void play(Stretch& stretch, int worker) {
    if (stretch.begin > first_limits_[stretch.set]) return;
    if (is_generated(stretch.set) && std::chrono::steady_clock::now() > deadline_) return;
    stretch.was_played = true;
    std::vector<Session> games;
    std::vector<Job> jobs;
    for (std::size_t index = stretch.begin; index < stretch.end; ++index) {
      const Strings inputs = suite_.sets[stretch.set].game(index);
      if (!is_fair_game(inputs, language_)) continue;
      games.push_back(reference::play(arena_.spec().lab, inputs));
      jobs.push_back(job_for(arena_.spec(), games.back()));
    }
    run_jobs(Task::play, worker, jobs, [&](std::size_t i, const Outcome& outcome) {
      stretch.games.push_back(
          {{stretch.set, games[i].transcript().inputs, arena_.judge().judge(games[i], outcome)},
           texts_in(games[i])});
      if (!is_limit(stretch.games.back().example.judgement.verdict)) return true;
      first_limits_[stretch.set] = std::min<std::size_t>(first_limits_[stretch.set], stretch.begin);
      return false;
    });
    observe(stretch, games, worker);
  }

  void observe(Stretch& stretch, const std::vector<Session>& games, int worker) {
    const Observing observing = arena_.program().observing;
    std::vector<std::size_t> chosen;
    std::vector<Job> jobs;
    for (std::size_t i = 0; observing != Observing::none && i < stretch.games.size(); ++i) {
      const Judgement& judgement = stretch.games[i].example.judgement;
      const std::size_t index = stretch.begin + i;
      const bool is_sampled =
          games[i].transcript().output.size() <= k_longest_sampled_transcript &&
          index < (judgement.is_failure() ? k_failures_observed_per_set : k_games_sampled_per_set);
      if (is_limit(judgement.verdict) ||
          !(is_sampled || (observing == Observing::all && index < k_games_studied)))
        continue;
      chosen.push_back(i);
      jobs.push_back(job_for(arena_.spec(), games[i], Task::observe));
    }
    run_jobs(Task::observe, worker, jobs, [&](std::size_t i, const Outcome& outcome) {
      stretch.games[chosen[i]].observed = judge_observations(games[chosen[i]], outcome);
      return outcome.exit.breach == Breach::none;
    });
  }

  void merge(Stretch& stretch) {
    SetResult& set = result_.sets[stretch.set];
    if (set.hit_a_limit || stretch.begin != set.next) return;
    if (!stretch.was_played) {
      result_.ran_out_of_time = true;
      return;
    }
    set.next = stretch.end;
    for (Played& game : stretch.games) {
      ++set.played;
      set.hit_a_limit = is_limit(game.example.judgement.verdict);
      if (set.hit_a_limit) set.next = stretch.begin;
      merge_failures(game, set);
      if (!game.example.judgement.is_failure()) merge_pass(game, set);
    }
  }

  void merge_failures(const Played& game, SetResult& set) {
    const auto& [index, inputs, judgement] = game.example;
    const bool hidden = suite_.sets[index].hidden;
    bool has_failed = judgement.is_failure();
    if (has_failed && set.failed < k_most_failures_kept_per_set)
      result_.failures.push_back({index, inputs, judgement, hidden});
    for (const Judgement& seen : game.observed) {
      const bool ended_the_game = judgement.fault && judgement.fault->line == seen.fault->line &&
                                  seen.kind == FindingKind::out_of_bounds;
      if (!ended_the_game)
        result_.failures.push_back({index, inputs, seen, hidden, true, !judgement.is_failure()});
      has_failed =
          has_failed || (seen.kind == FindingKind::out_of_bounds && arena_.spec().caught_index_errors_cost);
    }
    set.failed += has_failed ? 1 : 0;
  }

  void merge_pass(Played& game, SetResult& set) {
    const Judgement& judgement = game.example.judgement;
    const auto is_better_than = [&](const Example& other) {
      const bool hidden = suite_.sets[game.example.set].hidden;
      return hidden != suite_.sets[other.set].hidden
                 ? !hidden
                 : is_simpler(game.example.inputs, other.inputs, arena_.spec().lab.rules);
    };
    result_.all_exact = result_.all_exact && judgement.is_exact;
    if (judgement.verdict == Verdict::wrong_format) {
      ++set.misformatted;
      const auto [kept, is_new] = result_.misformatted.emplace(game.texts, game.example);
      if (!is_new && is_better_than(kept->second)) kept->second = game.example;
    } else if (judgement.forgave_spaces &&
               (!result_.forgiven_spaces || is_better_than(*result_.forgiven_spaces))) {
      result_.forgiven_spaces = game.example;
    }
    set.last_pass = std::move(game.example);
  }

  Arena& arena_;
  const Suite& suite_;
  std::string_view language_;
  std::chrono::steady_clock::time_point deadline_;
  std::vector<std::atomic<std::size_t>> first_limits_;
  SuiteResult result_;
};

}  // namespace

SuiteResult play_suite(Arena& arena, const Suite& suite, std::string_view language,
                       std::chrono::steady_clock::time_point deadline) {
  return SuitePlayer(arena, suite, language, deadline).run();
}

std::vector<Strings> passed_games(const Suite& suite, const SuiteResult& result, std::string_view language) {
  std::set<Strings> failed;
  for (const Failure& failure : result.failures) {
    if (!failure.is_observed) failed.insert(failure.inputs);
  }
  std::vector<Strings> passed;
  for (std::size_t set = 0; set < suite.sets.size(); ++set) {
    // Tracing a failure to its first cause may have put another game in its place.
    const auto was_traced = [&](const Failure& failure) { return failure.set == set && failure.was_traced; };
    if (std::any_of(result.failures.begin(), result.failures.end(), was_traced)) continue;
    for (std::size_t i = 0; !suite.sets[set].hidden && i < std::min(result.sets[set].next, k_games_studied);
         ++i) {
      Strings inputs = suite.sets[set].game(i);
      if (is_fair_game(inputs, language) && !failed.contains(inputs)) passed.push_back(std::move(inputs));
    }
  }
  return passed;
}

}  // namespace fourcheck
