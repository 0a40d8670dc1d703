#pragma once

#include "lms/lms_names.hpp"
#include "lms/tree.hpp"

namespace fourcheck {

/// Whose each entry of a Blackboard download is. A title and a username can both hold underscores, so this
/// goes by the receipts, and without them by what all names start with.
EntryNames name_blackboard_entries(const Tree& tree, const std::vector<Node>& entries);

}  // namespace fourcheck
