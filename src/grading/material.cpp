#include "grading/material.hpp"

#include <fmt/format.h>

#include "disk/labs.hpp"
#include "os/digest.hpp"
#include "suite/shrink.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_seed = 52;

void check_exhaustive(const Spec& spec) {
  const reference::Rules& rules = spec.lab.rules;
  const int side = k_exhaustive_size.rows;
  if (rules.fixed_size ? *rules.fixed_size != k_exhaustive_size
                       : rules.min_side > side || rules.max_side < side) {
    throw InputError(
        fmt::format("--exhaustive tries every 4x4 position, and the lab '{}' has no 4x4 board", spec.name));
  }
}

}  // namespace

Material::Material(const Spec& spec, const GradingOptions& options) : spec_(spec), options_(options) {
  if (options.exhaustive) check_exhaustive(spec);
  const std::vector<Case> written =
      options.cases.empty() ? load_lab_cases(spec) : load_cases(options.cases, spec);
  const bool generates = spec.generated_games && !options.quick && options.cases.empty();
  suite = build_suite(spec, written, generates ? aimed() : std::vector<GameSet>{}, options.extra_games,
                      options.seed);
  if (suite.sets.empty()) {
    throw InputError(fmt::format("no cases are selected: the lab '{}' has no written cases{}", spec.name,
                                 options.quick ? ", and --quick plays no others" : " and generates none"));
  }
  Digest digest;
  for (const Case& entry : written)
    digest.add(entry.name, join(entry.inputs, "\n"))
        .add(entry.group, fmt::format("{} {}", entry.hidden, entry.is_from_handout));
  cases_digest = digest.hex();
}

const std::vector<GameSet>& Material::aimed() const {
  if (!aimed_) aimed_ = aimed_games(spec_.lab.rules, options_.seed);
  return *aimed_;
}

const std::vector<Call>& Material::calls(Role role) const {
  const std::lock_guard lock(mutex_);
  if (!calls_.contains(role)) calls_[role] = calls_for(role, spec_, aimed(), options_.quick);
  return calls_[role];
}

const std::vector<Strings>& Material::seeds() const {
  const std::lock_guard lock(mutex_);
  if (seeds_) return *seeds_;
  std::vector<Strings> games;
  for (const GameSet& set : aimed()) {
    for (std::size_t i = 0; !set.aims_at_bad_input && i < set.count; ++i) {
      if (Strings game = set.game(i); game.size() <= k_longest_seed) games.push_back(std::move(game));
    }
  }
  std::sort(games.begin(), games.end(),
            [&](const Strings& a, const Strings& b) { return is_simpler(a, b, spec_.lab.rules); });
  return seeds_.emplace(std::move(games));
}

}  // namespace fourcheck
