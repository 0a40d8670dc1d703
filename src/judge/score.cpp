#include "judge/score.hpp"

#include <cmath>
#include <map>

namespace fourcheck {
namespace {

double rounded(double points) {
  return std::round(points * 100) / 100;
}

/// Random games pay only for a mistake that no other case shows.
constexpr const char* k_random_games = "";

std::string paying_group(std::size_t charge, const Charge& details, const std::vector<Tally>& tallies) {
  std::map<std::string, int> failed_cases;
  for (const Tally& tally : tallies) {
    if (tally.origin != GameSet::Origin::random && has(tally.charges, charge))
      ++failed_cases[tally.result.group];
  }
  if (failed_cases.empty()) return k_random_games;
  if (failed_cases.contains(details.home)) return details.home;
  return std::max_element(failed_cases.begin(), failed_cases.end(),
                          [](const auto& a, const auto& b) { return a.second < b.second; })
      ->first;
}

/// Counted by cases, so that one large set does not speak for its group.
bool mostly_passes(const std::string& group, const std::vector<Tally>& tallies) {
  double balance = 0;
  for (const Tally& tally : tallies) {
    const CaseResult& result = tally.result;
    if (result.group != group || tally.is_excused || tally.origin == GameSet::Origin::random) continue;
    const bool is_unknown = result.games == 0 || is_limit(result.verdict);
    balance +=
        is_unknown ? -1 : 1 - 2 * static_cast<double>(result.failed) / static_cast<double>(result.games);
  }
  return balance > 0;
}

bool earns_points(Tally& tally, const std::vector<Tally>& tallies, const std::vector<Charge>& charges,
                  const Strings& payers, bool strict) {
  CaseResult& result = tally.result;
  if (result.verdict == Verdict::pass) return true;
  if (result.verdict == Verdict::wrong_format) return !strict && result.group != group::k_format;
  if (strict || result.verdict == Verdict::skipped || tally.origin == GameSet::Origin::instructor)
    return false;
  const bool is_random = tally.origin == GameSet::Origin::random;
  const auto is_paid_elsewhere = [&](std::size_t charge) {
    if (payers[charge] == (is_random ? k_random_games : result.group)) return false;
    return charges[charge].output_is_right || mostly_passes(result.group, tallies);
  };
  if (!tally.repeats_a_charge &&
      (tally.charges.empty() || !std::all_of(tally.charges.begin(), tally.charges.end(), is_paid_elsewhere)))
    return false;
  result.note = "Keeps its points: other cases already pay for the same mistake.";
  return true;
}

}  // namespace

std::string home_group(FindingKind kind) {
  switch (kind) {
    case FindingKind::missed_win:
    case FindingKind::wrong_winner:
      return group::k_wins;
    case FindingKind::false_win:
    case FindingKind::diagonal_win:
      return group::k_non_wins;
    case FindingKind::missed_draw:
    case FindingKind::false_draw:
    case FindingKind::last_cell_win:
      return group::k_draws;
    case FindingKind::input_validation:
      return group::k_validation;
    case FindingKind::out_of_bounds:
      return group::k_sizes;
    default:
      return "";
  }
}

void score(const Spec& spec, std::vector<Tally> tallies, const std::vector<Charge>& charges, Report& report) {
  Strings payers;
  for (std::size_t i = 0; i < charges.size(); ++i) payers.push_back(paying_group(i, charges[i], tallies));
  std::map<std::string, int> case_counts;
  for (const Tally& tally : tallies) case_counts[tally.result.group] += tally.is_excused ? 0 : 1;
  double available = 0;
  for (const RubricGroup& entry : spec.rubric) available += case_counts[entry.name] > 0 ? entry.points : 0;

  double total = 0;
  bool lost_points = false;
  for (const RubricGroup& entry : spec.rubric) {
    const int count = case_counts[entry.name];
    const double share = count > 0 && available > 0 ? entry.points / available * k_max_score / count : 0;
    int earned = 0;
    for (Tally& tally : tallies) {
      if (tally.result.group != entry.name) continue;
      const bool earns = !tally.is_excused && earns_points(tally, tallies, charges, payers, report.strict);
      earned += earns ? 1 : 0;
      tally.result.max_score = tally.is_excused ? 0 : rounded(share);
      tally.result.score = earns ? tally.result.max_score : 0;
      report.cases.push_back(tally.result);
    }
    if (count > 0) report.groups.push_back({entry.name, rounded(share * earned), rounded(share * count)});
    total += share * earned;
    lost_points = lost_points || (share > 0 && earned < count);
  }
  // Rounding must not turn a failure among thousands of cases into full marks.
  report.score = std::min(rounded(total), lost_points ? k_max_score - 0.01 : k_max_score);
}

}  // namespace fourcheck
