#include "grading/material.hpp"

#include <fmt/format.h>

#include "grading/case_list.hpp"
#include "suite/shrink.hpp"
#include "suite/stored_games.hpp"
#include "util/errors.hpp"

namespace fourcheck {
namespace {

constexpr std::size_t k_longest_seed = 52;
constexpr std::size_t k_most_bytes_played = 64 * k_megabyte;

void check_exhaustive(const Spec& spec) {
  if (spec.lab.rules.nearest_size(k_exhaustive_size) != k_exhaustive_size) {
    throw InputError(
        fmt::format("--exhaustive tries every 4x4 position, and the lab '{}' has no 4x4 board", spec.name));
  }
}

}  // namespace

Material::Material(const Platform& platform, Spec lab, GradingOptions chosen)
    : Exercise(platform, std::move(lab), std::move(chosen)) {
  if (options.exhaustive) check_exhaustive(spec);
  const bool generates = spec.generated_games && !options.quick && !options.cases_are_chosen;
  suite = build_suite(spec, options.cases, generates ? aimed() : std::vector<GameSet>{}, options.extra_games,
                      options.seed);
  if (suite.sets.empty()) {
    throw InputError(fmt::format("no cases are selected: the lab '{}' has no written cases{}", spec.name,
                                 options.quick ? ", and --quick plays no others" : " and generates none"));
  }
}

CaseResult Material::case_of(const GameSet& set, std::string_view language) const {
  return fourcheck::case_of(spec, set, language);
}

std::vector<CaseResult> Material::all_cases(std::string_view language) const {
  return fourcheck::all_cases(spec, suite, language);
}

const std::vector<GameSet>& Material::aimed() const {
  if (!aimed_) {
    aimed_ = load_games(platform.remembered(key_of_games(spec, options.seed), [&] {
      return store_games(aimed_games(platform, spec.lab, options.seed));
    }));
  }
  return *aimed_;
}

std::shared_ptr<const reference::Session> Material::played(std::size_t set, std::size_t index,
                                                           const Strings& inputs) const {
  std::unique_lock lock(played_mutex_);
  if (const auto kept = played_.find({set, index}); kept != played_.end()) return kept->second;
  lock.unlock();
  auto game = std::make_shared<const reference::Session>(reference::play(spec.lab, inputs));
  lock.lock();
  // Keeping them would only slow a single check down.
  if (examiners_ > 1 && played_bytes_ < k_most_bytes_played &&
      played_.try_emplace({set, index}, game).second) {
    const reference::Transcript& transcript = game->transcript();
    played_bytes_ +=
        sizeof *game + transcript.output.capacity() + transcript.pieces.capacity() * sizeof(reference::Piece);
  }
  return game;
}

const std::vector<Call>& Material::calls(const FunctionContract& contract) const {
  const std::lock_guard lock(mutex_);
  // A class that is given its size must work on any.
  const bool on_any_size = contract.owner && contract.owner->constructor.takes(Argument::rows) &&
                           contract.owner->constructor.takes(Argument::columns);
  std::vector<Call>& calls = calls_[{contract.role, on_any_size}];
  if (calls.empty()) calls = calls_for(contract.role, spec, aimed(), options.quick, on_any_size);
  return calls;
}

const std::vector<Strings>& Material::seeds() const {
  const std::lock_guard lock(mutex_);
  if (seeds_) return *seeds_;
  std::vector<Strings> games;
  for (const GameSet& set : aimed()) {
    for (std::size_t i = 0; set.has_plain_games() && i < set.count; ++i) {
      if (Strings game = set.game(i); game.size() <= k_longest_seed) games.push_back(std::move(game));
    }
  }
  std::sort(games.begin(), games.end(),
            [&](const Strings& a, const Strings& b) { return is_simpler(a, b, spec.lab); });
  return seeds_.emplace(std::move(games));
}

}  // namespace fourcheck
