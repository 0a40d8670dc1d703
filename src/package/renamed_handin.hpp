#pragma once

#include "lab/spec.hpp"
#include "lms/submission.hpp"

namespace fourcheck {

/// For a folder with one file that the platform has renamed, so that its name says nothing of the student's
/// work. An archive is unpacked, and any other file gets the name that the lab asks for. Where its content
/// leaves the language open there is a submission for each, likeliest first. Never empty.
std::vector<Submission> readings_of_handin(const fs::path& folder, const Spec& spec);

}  // namespace fourcheck
