#pragma once

#include <string>

#include "reference/dialogue.hpp"

namespace fourcheck::learn {

/// The `rules` and `dialogue` of a spec that means `lab`, with comments.
std::string game_yaml(const reference::Lab& lab);

}  // namespace fourcheck::learn
