#pragma once

#include <span>
#include <unordered_set>

#include "similarity/work.hpp"

namespace fourcheck {

using FeatureSet = std::unordered_set<std::uint64_t>;

/// The features that `works` owe to starter code.
FeatureSet features_from_starter(std::span<const Work> starters, std::span<const Work> works);

}  // namespace fourcheck
