#pragma once

#include "intake/submission.hpp"
#include "learn/draft.hpp"
#include "model/platform.hpp"

namespace fourcheck::learn {

/// Plays an instructor's program, and drafts its lab: a game if chips drop in it, and else a console lab.
/// `beside` are the files around it. Throws InputError if there is no program to learn from.
Draft learn_lab(const Platform& platform, const Submission& solution, const Files& beside);

}  // namespace fourcheck::learn
