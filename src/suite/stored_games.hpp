#pragma once

#include "suite/suite.hpp"

// Aimed games as bytes, for a platform's cache. Only the build that wrote them reads them.
namespace fourcheck {

std::string store_games(const std::vector<GameSet>& sets);
std::vector<GameSet> load_games(std::string_view bytes);

}  // namespace fourcheck
