#pragma once

#include "grading/arena.hpp"

namespace fourcheck {

/// Plays new games that the mistake's theory covers and its rivals do not, and that differ from each other in
/// all else. Gives the number that bore it out, or 0 if one refuted it or too few could tell.
long long test_theory(Arena& arena, const Mistake& mistake);

}  // namespace fourcheck
