#pragma once

#include "course/state.hpp"
#include "grading/grader.hpp"

namespace fourcheck {

inline constexpr std::size_t k_most_candidates = 8;

/// If `report` needs a look and the submission has other programs, grades each of them. Staff can then see
/// them all and choose one, on any machine and without running anything. Otherwise there are none.
std::vector<Candidate> grade_candidates(const Grader& grader, const Submission& submission,
                                        const Report& report);

}  // namespace fourcheck
