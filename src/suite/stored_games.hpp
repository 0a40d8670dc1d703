#pragma once

#include "suite/suite.hpp"

// Aimed games as bytes, for a platform's cache. Only the build that wrote them reads them.
namespace fourcheck {

/// Differs whenever the games may.
std::string key_of_games(const Spec& spec, long long seed);
std::string store_games(const std::vector<GameSet>& sets);
std::vector<GameSet> load_games(std::string_view bytes);

}  // namespace fourcheck
