#pragma once

#include "suite/builder.hpp"
#include "suite/suite.hpp"

// What the generators of aimed games share.
namespace fourcheck {

using Sizes = std::vector<reference::Size>;
using Plans = std::vector<Plan>;

/// Collects the aimed sets for one lab.
class Aimer {
 public:
  /// `lab` must outlive it.
  Aimer(const reference::Lab& lab, long long seed) : lab(lab), rules(lab.rules), seed_(seed) {}

  /// One with the same seed, and no sets yet.
  Aimer for_lab(const reference::Lab& other) const { return {other, seed_}; }
  long long seed() const { return seed_; }

  /// Those of `wanted` that the rules allow. Sides are given for labs whose shortest side is 4, and move
  /// up with it. A lab with one fixed size has only that.
  Sizes sizes(const Sizes& wanted) const;
  /// The longest side to try: the lab's limit, or one past a common limit if it has none.
  int longest_side() const;

  /// Builds the plans, up to `most`: the first quarter of those as given, the rest sampled. Outside the
  /// non-wins, games that cannot keep clear of lookalikes are put aside, so that a false win does not fail
  /// this case.
  void add(const std::string& name, const char* group, Plans plans, std::size_t most = SIZE_MAX);
  /// One case for the games that were put aside.
  void add_crowded(const std::string& name, const char* group);
  /// Passes over empty games.
  void add_games(const std::string& name, const char* group, std::vector<Strings> games);
  /// Depends on the seed and the name alone.
  Random random_for(std::string_view name) const;

  const reference::Lab& lab;
  const reference::Rules& rules;
  std::vector<GameSet> sets;

 private:
  long long seed_;
  std::vector<Strings> crowded_;
};

std::vector<reference::Direction> winning_directions(const reference::Rules& rules);
/// Every line of `length` cells that fits.
std::vector<reference::Run> lines_on(reference::Size size, reference::Direction direction, int length);
/// `plan` once for each player and each of its own chips as the last move.
void add_completions(const Plan& plan, Plans& plans);

/// A short game that `player` wins in a column, or else in a row; empty if there is none.
Strings plain_win(const Aimer& aimer, int player);

void aim_at_wins(Aimer& aimer);
void aim_at_near_misses(Aimer& aimer);
void aim_at_draws(Aimer& aimer);
void aim_at_sizes(Aimer& aimer);
void aim_at_bad_input(Aimer& aimer);
void aim_at_dialogue(Aimer& aimer);

}  // namespace fourcheck
