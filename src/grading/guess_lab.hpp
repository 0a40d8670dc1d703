#pragma once

#include "intake/source.hpp"
#include "sandbox/process.hpp"

namespace fourcheck {

/// The built-in lab that a submission fits best: by what it prints, then by its functions and its name.
Spec guess_lab(const Submission& submission, const Sandbox& sandbox);

}  // namespace fourcheck
