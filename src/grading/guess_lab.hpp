#pragma once

#include "intake/source.hpp"
#include "model/platform.hpp"

namespace fourcheck {

/// The one of `labs` that a submission fits best: by what it prints, then by its functions and its name.
/// Throws InputError if neither its source nor its output shows a board game.
Spec guess_lab(const Platform& platform, const std::vector<Spec>& labs, const Submission& submission);

struct BetterLab {
  std::string name;
  std::size_t fit = 0;  ///< Of the `tried` students.
  std::size_t tried = 0;
};

/// The one of `labs` that most of a small sample of students fit better than `chosen`, a lab of the game.
std::optional<BetterLab> better_lab(const Platform& platform, const Spec& chosen, std::vector<Spec> labs,
                                    std::size_t students, const std::function<Submission(std::size_t)>& read);

}  // namespace fourcheck
