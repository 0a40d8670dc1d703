#pragma once

#include "grading/exercise.hpp"

namespace fourcheck {

inline constexpr long long k_gradescope_minutes = 10;

/// The zip to upload to Gradescope. `flags` go to `fourcheck package autograde`; they are fourcheck's own
/// words and numbers, never a user's text. `minutes` is the assignment's time limit. `chosen_cases` is the
/// value of `--cases`, if any. Throws InputError for a bad lab.
std::string gradescope_zip(const Exercise& exercise, const std::string& chosen_cases, Strings flags,
                           long long minutes);

/// Ways in which this lab or this build may not suit Gradescope's defaults.
Strings gradescope_warnings(const Spec& spec);

}  // namespace fourcheck
