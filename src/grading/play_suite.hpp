#pragma once

#include <map>

#include "grading/bench.hpp"
#include "grading/case_list.hpp"
#include "grading/exercise.hpp"

namespace fourcheck {

/// A game that was judged, by its set.
struct Example {
  std::size_t set = 0;
  Strings inputs;
  Judgement judgement;
};

struct SetResult {
  std::size_t next = 0;  ///< Games before this one were played, or passed over as unfair.
  long long played = 0;
  long long failed = 0;
  long long flawed = 0;  ///< Right games that ended badly.
  long long misformatted = 0;
  bool was_ended = false;
  bool was_given_up = false;  ///< Not played, because the program hangs from the start.
  std::optional<Example> last_pass;
};

/// Its size does not grow with the number of random games.
struct SuiteResult {
  std::vector<SetResult> sets;
  std::vector<Failure> failures;  ///< In the suite's order.
  /// The shortest game with wrong format for each kind of text that a game can hold, and each set of wrong
  /// parts.
  std::map<std::pair<unsigned, unsigned long>, Example> misformatted;
  FormatTally format;
  std::optional<Outcome> first_game;  ///< The first set's first, in a fresh process.
  std::optional<Example> forgiven_spaces;
  bool all_exact = true;
  bool hangs_from_the_start = false;
  bool ran_out_of_time = false;
};

/// Of a set's games, only so many first ones are observed and serve as evidence for a diagnosis.
inline constexpr std::size_t k_games_studied = 400;

/// Plays and judges every game, in the program's dialect if it has one. The result is the same for any number
/// of workers, unless `deadline` passes: then it holds the games played so far, spread over all sets. Each
/// set's first game has until `last_chance`, since there is no score without it.
SuiteResult play_suite(Examiner& examiner, const Suite& suite, Deadline deadline, Deadline last_chance);

}  // namespace fourcheck
