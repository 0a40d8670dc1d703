// Points are counted in whole units, so that no sum is ever off by a rounding.
#include "judge/score.hpp"

#include <cmath>
#include <numeric>

namespace fourcheck {
namespace {

constexpr long long k_hundredths = 100;
/// A group is cut into smaller units until each case has this many, so that its cases are near equal.
constexpr long long k_fewest_units_a_case = 10;

double as_points(long long units, long long units_a_point = k_hundredths) {
  return static_cast<double>(units) / static_cast<double>(units_a_point);
}

/// Whole shares that add up to `total`. Spare units go to the largest remainders, and then to the first.
std::vector<long long> share_out(long long total, const std::vector<double>& weights) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<long long> shares(weights.size());
  if (sum <= 0) return shares;
  std::vector<std::pair<long long, std::size_t>> by_remainder;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    // Millionths, so that remainders which are equal on paper are equal here.
    constexpr long long fine = 1'000'000;
    const long long exact = std::llround(static_cast<double>(total * fine) * weights[i] / sum);
    shares[i] = exact / fine;
    by_remainder.emplace_back(-(exact % fine), i);
  }
  std::sort(by_remainder.begin(), by_remainder.end());
  const long long spare = total - std::accumulate(shares.begin(), shares.end(), 0LL);
  for (long long i = 0; i < spare; ++i) ++shares[by_remainder.at(i).second];
  return shares;
}

/// Sets each case's points, and returns the hundredths that the group has earned.
long long pay_cases(std::vector<CaseResult>& cases, long long hundredths, bool strict) {
  std::vector<double> weights;
  weights.reserve(cases.size());
  for (const CaseResult& result : cases) weights.push_back(result.is_scored ? 1 : 0);
  const long long scored = std::count(weights.begin(), weights.end(), 1.0);
  long long parts = 1;
  while (hundredths > 0 && hundredths * parts < scored * k_fewest_units_a_case) parts *= 10;

  const std::vector<long long> shares = share_out(hundredths * parts, weights);
  long long earned = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const long long units = cases[i].passes(strict) ? shares[i] : 0;
    cases[i].score = as_points(units, k_hundredths * parts);
    cases[i].max_score = as_points(shares[i], k_hundredths * parts);
    earned += units;
  }
  // Rounded down, so that one failure among thousands of cases is not full marks.
  return earned / parts;
}

}  // namespace

Score score(const std::vector<RubricGroup>& rubric, const Deductions& prices,
            const std::vector<CaseResult>& cases, const std::vector<SeenFlaw>& flaws, bool strict) {
  std::vector<std::vector<CaseResult>> by_group(rubric.size());
  std::vector<double> weights(rubric.size());
  std::vector<bool> counts(rubric.size());
  for (std::size_t i = 0; i < rubric.size(); ++i) {
    for (const CaseResult& result : cases) {
      if (result.group != rubric[i].name) continue;
      by_group[i].push_back(result);
      counts[i] = counts[i] || result.is_scored;
    }
    weights[i] = counts[i] ? rubric[i].points : 0;
  }

  Score scored;
  long long total = 0;
  const std::vector<long long> worth = share_out(std::llround(k_max_score) * k_hundredths, weights);
  for (std::size_t i = 0; i < rubric.size(); ++i) {
    const long long earned = pay_cases(by_group[i], worth[i], strict);
    scored.cases.insert(scored.cases.end(), by_group[i].begin(), by_group[i].end());
    if (counts[i]) scored.groups.push_back({rubric[i].name, as_points(earned), as_points(worth[i])});
    total += earned;
  }
  for (const auto& [kind, price] : prices) {
    bool is_seen = false;
    bool is_hidden = true;
    for (const SeenFlaw& flaw : flaws) {
      is_seen = is_seen || flaw.kind == kind;
      is_hidden = is_hidden && (flaw.kind != kind || flaw.hidden);
    }
    const long long taken = std::llround(price * k_hundredths);
    if (!is_seen || taken == 0) continue;
    scored.deductions.push_back({std::string(reason_for(kind)), as_points(taken), kind, is_hidden});
    total -= taken;
  }
  scored.total = as_points(std::max(total, 0LL));
  return scored;
}

void apply_score(const Spec& spec, Report& report) {
  Score scored = score(spec.rubric, spec.deductions, report.cases, report.flaws, report.strict);
  report.cases = std::move(scored.cases);
  report.groups = std::move(scored.groups);
  report.deductions = std::move(scored.deductions);
  for (Deduction& deduction : report.deductions) {
    if (deduction.flaw) deduction.reason = reason_for(*deduction.flaw, report.is_console);
  }
  report.score = scored.total;
}

}  // namespace fourcheck
