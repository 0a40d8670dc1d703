// Games are played in rounds that take a few more from every set each time. Whatever decides to stop
// early looks only at whole rounds, in the suite's order, so no result depends on timing.
#include "grading/play_suite.hpp"

#include <atomic>
#include <numeric>
#include <utility>

#include "grading/dialect_search.hpp"
#include "suite/shrink.hpp"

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
/// A program that hangs before this move in every probe can play no game.
constexpr int k_earliest_sound_move = 3;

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
  SuitePlayer(Arena& arena, const Suite& suite, std::string_view language)
      : arena_(arena), suite_(suite), language_(language), first_ends_(suite.sets.size()) {
    result_.sets.resize(suite.sets.size());
    for (std::atomic<std::size_t>& first : first_ends_) first = SIZE_MAX;
  }

  SuiteResult run(Deadline deadline, Deadline last_chance) {
    arena_.stop_at(last_chance);
    std::vector<std::size_t> all(suite_.sets.size());
    std::iota(all.begin(), all.end(), 0);
    // Fresh, so that a program that always hangs costs these few limits and no host's wait.
    const std::vector<std::size_t> probes = probes_among(all);
    play_round(probes, 1, true);
    result_.hangs_from_the_start =
        std::all_of(probes.begin(), probes.end(), [&](std::size_t set) { return hangs_early(set); });
    if (may_have_a_dialect() && adopt_dialect(arena_))
      return SuitePlayer(arena_, suite_, language_).run(deadline, last_chance);
    for (SetResult& set : result_.sets) set.was_given_up = result_.hangs_from_the_start && set.played == 0;
    // A warm host would only add its own wait to each further hang.
    const auto timed_out = [](const Failure& failure) {
      return failure.judgement.verdict == Verdict::timeout;
    };
    play_round(all, 1, std::any_of(result_.failures.begin(), result_.failures.end(), timed_out));

    arena_.stop_at(deadline);
    for (std::size_t until = k_games_per_stretch * 8; play_round(all, until);
         until += k_most_games_per_round) {
    }
    std::stable_sort(result_.failures.begin(), result_.failures.end(),
                     [](const Failure& a, const Failure& b) { return a.set < b.set; });
    return std::move(result_);
  }

 private:
  /// Looking costs a few games, which a program is spared if its first ones rule every dialect out.
  bool may_have_a_dialect() const {
    if (result_.hangs_from_the_start || arena_.judge().dialect() != Dialect{}) return false;
    const auto rules_them_out = [&](const SetResult& set) {
      if (!set.last_pass || set.last_pass->judgement.verdict != Verdict::pass) return false;
      const Session game = reference::play(arena_.spec().lab, set.last_pass->inputs);
      const Rules& rules = game.lab().rules;
      const bool has_one_size = rules.fixed_size || rules.min_side == rules.max_side;
      return game.result() != Result::unfinished &&
             (has_one_size || game.board().rows() != game.board().columns());
    };
    return std::none_of(result_.sets.begin(), result_.sets.end(), rules_them_out);
  }

  bool hangs_early(std::size_t set) const {
    return std::any_of(result_.failures.begin(), result_.failures.end(), [&](const Failure& failure) {
      return failure.set == set && failure.judgement.verdict == Verdict::timeout &&
             failure.judgement.logic.move < k_earliest_sound_move;
    });
  }

  /// Returns false if there was nothing left to play. With `is_fresh`, no warm host is used.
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
    arena_.platform().for_each(stretches.size(), [&](std::size_t i, int worker) {
      try {
        play(stretches[i], is_fresh ? -1 : worker);
      } catch (const OutOfTime&) {
        stretches[i].ran_out_of_time = true;
      }
    });
    for (Stretch& stretch : stretches) merge(stretch);
    return !stretches.empty();
  }

  /// Worker -1 uses fresh processes.
  void run_jobs(Task task, int worker, const std::vector<Job>& jobs, const Runner::Take& take) {
    if (jobs.empty()) return;
    if (worker >= 0) return arena_.runner(task, worker).run(jobs, take);
    for (std::size_t i = 0; i < jobs.size() && take(i, arena_.program().run_fresh(task, jobs[i]));) ++i;
  }

  void play(Stretch& stretch, int worker) {
    if (stretch.begin > first_ends_[stretch.set]) return;
    std::vector<Session> games;
    std::vector<std::size_t> indexes;
    std::vector<Job> jobs;
    for (std::size_t index = stretch.begin; index < stretch.end; ++index) {
      const Strings inputs = suite_.sets[stretch.set].game(index);
      if (!is_fair_game(inputs, language_)) continue;
      games.push_back(reference::play(arena_.spec().lab, inputs));
      indexes.push_back(index);
      jobs.push_back(arena_.job_for(games.back()));
    }
    run_jobs(Task::play, worker, jobs, [&](std::size_t i, const Outcome& outcome) {
      const Judgement judgement = arena_.judge().judge(games[i], outcome);
      if (stretch.set == 0 && indexes[i] == 0) result_.first_game = {games[i], outcome, judgement};
      stretch.games.push_back({{stretch.set, games[i].transcript().inputs, judgement},
                               indexes[i],
                               texts_in(games[i]),
                               outcome.is_fresh});
      if (!ends_its_set(judgement)) return true;
      first_ends_[stretch.set] = std::min<std::size_t>(first_ends_[stretch.set], stretch.begin);
      return false;
    });
    observe(stretch, games, worker);
  }

  void observe(Stretch& stretch, const std::vector<Session>& games, int worker) {
    const Observing observing = arena_.program().facts().observing;
    std::vector<std::size_t> chosen;
    std::vector<Job> jobs;
    for (std::size_t i = 0; observing != Observing::none && i < stretch.games.size(); ++i) {
      const Judgement& judgement = stretch.games[i].example.judgement;
      const std::size_t index = stretch.games[i].index;
      const bool is_sampled =
          games[i].transcript().output.size() <= k_longest_sampled_transcript &&
          index < (judgement.is_failure() ? k_failures_observed_per_set : k_games_sampled_per_set);
      if (is_limit(judgement.verdict) ||
          !(is_sampled || (observing == Observing::all && index < k_games_studied)))
        continue;
      chosen.push_back(i);
      jobs.push_back(arena_.job_for(games[i], Task::observe));
    }
    run_jobs(Task::observe, worker, jobs, [&](std::size_t i, const Outcome& outcome) {
      stretch.games[chosen[i]].observed = judge_observations(games[chosen[i]], outcome);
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
                 : is_simpler(game.example.inputs, other.inputs, arena_.spec().lab.rules);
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

  Arena& arena_;
  const Suite& suite_;
  std::string_view language_;
  std::vector<std::atomic<std::size_t>> first_ends_;
  SuiteResult result_;
};

}  // namespace

SuiteResult play_suite(Arena& arena, const Suite& suite, std::string_view language, Deadline deadline,
                       Deadline last_chance) {
  return SuitePlayer(arena, suite, language).run(deadline, last_chance);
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
