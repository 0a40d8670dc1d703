#pragma once

#include "learn/console/reaction.hpp"

namespace fourcheck::learn {

/// A numbered menu, if that is what the program waits at.
std::optional<DomainGuess> guess_menu(Waiting& program);

/// The numbers that it takes, if any.
std::optional<DomainGuess> guess_numbers(Waiting& program, const Outline& outline, bool reads_strictly);

/// The one of `reactions` that leaves a loop which another stays in, soonest.
std::optional<std::string> way_out(const std::vector<Reaction>& reactions);

}  // namespace fourcheck::learn
