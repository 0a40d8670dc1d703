#pragma once

#include "intake/source.hpp"
#include "model/platform.hpp"

namespace fourcheck {

/// The one of `labs` that a submission fits best: by what it prints, then by its functions and its name.
Spec guess_lab(const Platform& platform, const std::vector<Spec>& labs, const Submission& submission);

}  // namespace fourcheck
