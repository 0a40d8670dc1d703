#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "replay/game.hpp"

namespace fourcheck {

/// All that an asciicast (v1 to v3) writes to the terminal, or nothing if `text` is not an asciicast.
/// Throws InputError for a damaged one.
std::optional<std::string> asciicast_output(std::string_view text, const std::string& file);

/// The game as a person would have played it, in asciicast v2, with a marker before each move.
std::string asciicast_of(const Game& game);

}  // namespace fourcheck
