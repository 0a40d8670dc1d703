#pragma once

#include <set>

#include "lms/lms_names.hpp"
#include "lms/tree.hpp"

namespace fourcheck {

/// Whose each entry of a Canvas download is. A name with two readings (see `canvas_readings`) is settled by
/// `known_ids` or by the other entries, and gets a doubt if neither settles it.
EntryNames name_canvas_entries(const std::vector<Node>& entries, const std::set<std::string>& known_ids);

}  // namespace fourcheck
