#pragma once

#include "intake/source.hpp"

namespace fourcheck {

/// The lab as its solution is built, which need not be in a language that students may use.
Spec with_every_language(Spec spec);

/// A console lab's solution as a submission.
Submission solution_submission(const Spec& spec);

/// What defines a console lab: the solution's program without the files that merely lie beside it, or else
/// the answer key. Empty for the game.
Files defining_files(const Spec& spec);

}  // namespace fourcheck
