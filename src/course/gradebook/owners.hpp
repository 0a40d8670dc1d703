#pragma once

#include "course/gradebook/pairing.hpp"

namespace fourcheck {

/// For each row, why that person may have handed in work that is not paired with them; empty if they cannot.
Strings possible_owners(const Roster& roster, const std::vector<StudentResult>& students,
                        const Pairing& pairing, const SkippedEntries& skipped);

/// Whether a skipped entry may be a student's work, unlike a system file or the download's own index.
bool may_be_work(const SkippedEntry& entry);

/// The student's id, if the entry was skipped because they handed in again.
std::optional<std::string> earlier_attempts_owner(const SkippedEntry& entry);

/// Whether the download left it unclear that this is their work, and nobody has looked yet.
bool is_of_unclear_origin(const StudentResult& result);

}  // namespace fourcheck
