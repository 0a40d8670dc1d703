#include "judge/theories.hpp"

#include <bit>
#include <map>

#include "judge/traits.hpp"
#include "suite/lookalikes.hpp"

namespace fourcheck {
namespace {

using namespace reference;

constexpr long long k_least_support = 6;
constexpr std::size_t k_most_theories = 4;
constexpr int k_most_traits_in_a_theory = 3;

/// Takes the candidate that explains the most, for as long as one explains a fair share of what is left.
/// Of two that explain as much, the earlier wins.
std::vector<Theory> cover(const std::vector<Theory>& candidates, const std::vector<unsigned>& failed) {
  std::map<unsigned, long long> left;
  for (const unsigned features : failed) ++left[features];
  std::vector<Theory> chosen;
  while (chosen.size() < k_most_theories) {
    const Theory* best = nullptr;
    long long most = 0;
    long long total = 0;
    for (const auto& [features, count] : left) total += count;
    for (const Theory& candidate : candidates) {
      long long explained = 0;
      for (const auto& [features, count] : left) explained += candidate.covers(features) ? count : 0;
      if (explained > most) best = &candidate, most = explained;
    }
    if (best == nullptr || 4 * most < total || (most < k_least_support && most < total)) break;
    chosen.push_back(*best);
    std::erase_if(left, [&](const auto& entry) { return best->covers(entry.first); });
  }
  return chosen;
}

void add_subsets(unsigned of, unsigned so_far, int room, std::set<unsigned>& subsets) {
  subsets.insert(so_far);
  for (; room > 0 && of != 0; of &= of - 1)
    add_subsets(of & (of - 1), so_far | 1U << std::countr_zero(of), room - 1, subsets);
}

}  // namespace

unsigned family_of(unsigned lookalikes) {
  using namespace lookalike;
  for (const unsigned family : std::initializer_list<unsigned>{
           diagonal, scattered, pairs_in_row | pairs_in_column, short_row | short_column | short_diagonal,
           wrapped_row | wrapped_column, into_row_above | into_row_below,
           into_column_right | into_column_left, carried, mixed_row | mixed_column}) {
    if ((family & lookalikes) != 0) return family;
  }
  return lookalikes;
}

Evidence::Evidence(const Lab& lab, const std::vector<Failure>& failures, const std::vector<Strings>& passes) {
  for (const Strings& inputs : passes) add(lab, inputs, nullptr);
  for (const Failure& failure : failures) {
    if (!failure.hidden && !failure.is_observed) add(lab, failure.inputs, &failure.judgement);
  }
}

void Evidence::add(const Lab& lab, const Strings& inputs, const Judgement* failure) {
  const Session game = play(lab, inputs);
  // What goes wrong in a later game may be left over from an earlier one.
  if (game.moves().empty() || game.facts().game > 1) return;
  if (failure == nullptr && game.result() != Result::unfinished)
    right_endings_.insert(traits_of(game.board(), game.moves().back(), game.rules()));
  if (game.board().size().cells() > k_largest_board_studied) return;
  Board board(game.board().size());
  unsigned unseen = lookalike::any;
  for (const Cell cell : game.moves()) {
    board.insert_chip(cell.column, board.player_to_move());
    const bool fails_here = failure != nullptr && board.chip_count() >= failure->logic.move;
    const bool falls_for_it = fails_here && failure->logic.lapse == Lapse::false_win;
    if (board.is_win_state(cell, game.rules()) || (fails_here && !falls_for_it)) return;
    const unsigned found = lookalikes_at(board, cell, game.rules(), unseen);
    for (unsigned left = found; left != 0; left &= left - 1)
      ++(falls_for_it ? fell_for_ : saw_through_).at(std::countr_zero(left));
    unseen &= ~found;
    if (fails_here) return;
  }
}

bool Evidence::passes_some(unsigned traits) const {
  return std::any_of(right_endings_.begin(), right_endings_.end(), [&](unsigned ending) {
    return (ending & trait::wins_twice) == 0 && (ending & traits) == traits;
  });
}

std::vector<Theory> Evidence::explain_false_wins(const std::vector<unsigned>& failed) const {
  std::vector<Theory> candidates;
  for (std::size_t bit = 0; bit < fell_for_.size(); ++bit) {
    if (fell_for_[bit] >= k_least_support && saw_through_[bit] == 0)
      candidates.push_back({1U << bit, false, fell_for_[bit]});
  }
  std::vector<Theory> theories;
  for (const Theory& theory : cover(candidates, failed)) {
    const auto relative = std::find_if(theories.begin(), theories.end(), [&](const Theory& other) {
      return family_of(other.features) == family_of(theory.features);
    });
    if (relative == theories.end()) {
      theories.push_back(theory);
    } else {
      relative->features |= theory.features;
      relative->support += theory.support;
    }
  }

  // A program that takes only some diagonals for wins still has that mistake, though no rule can be stated.
  const auto is_unexplained_diagonal = [&](unsigned features) {
    return (features & lookalike::diagonal) != 0 &&
           std::none_of(theories.begin(), theories.end(),
                        [&](const Theory& theory) { return theory.covers(features); });
  };
  const auto diagonals = std::count_if(failed.begin(), failed.end(), is_unexplained_diagonal);
  if (diagonals > 0 && 8 * diagonals >= saw_through_[0] + saw_through_[1]) {
    const auto known = std::find_if(theories.begin(), theories.end(),
                                    [](const Theory& theory) { return theory.covers(lookalike::diagonal); });
    (known != theories.end() ? *known : theories.emplace_back()) = {lookalike::diagonal, false, 0};
  }
  return theories;
}

std::vector<Theory> Evidence::explain_endings(const std::vector<unsigned>& failed) const {
  std::vector<unsigned> single;
  std::copy_if(failed.begin(), failed.end(), std::back_inserter(single),
               [](unsigned traits) { return (traits & trait::wins_twice) == 0; });
  std::set<unsigned> subsets;
  for (const unsigned traits : std::set(single.begin(), single.end())) {
    const unsigned result = traits & (trait::is_a_win | trait::is_a_draw);
    add_subsets(traits & ~result, result, k_most_traits_in_a_theory, subsets);
  }
  std::vector<Theory> candidates;
  for (const unsigned traits : subsets) {
    if (passes_some(traits)) continue;
    Theory theory{traits};
    theory.support =
        std::count_if(single.begin(), single.end(), [&](unsigned found) { return theory.covers(found); });
    if (theory.support >= k_least_support) candidates.push_back(theory);
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](const Theory& a, const Theory& b) {
    return std::popcount(a.features) < std::popcount(b.features);
  });
  return cover(candidates, single);
}

}  // namespace fourcheck
